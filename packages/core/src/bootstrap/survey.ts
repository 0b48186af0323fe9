import { remember } from '../collections.ts';
import type { Script } from '../scripts/model.ts';
import type { Span } from '../source/source-file.ts';
import { isTemplated } from './deployments.ts';
import type { Platform } from '../knowledge/platforms.ts';
import { bootstrapScript } from './script.ts';
import type { Verdict } from './verdict.ts';

/** What a bootstrap script in a tree does when it is asked for nothing in particular. */
export interface Survey {
  readonly on: (platform: Platform) => Verdict;
  /** The line that a verdict is about, without its indent. */
  readonly placeOf: (verdict: Verdict) => Span;
}

const surveys = new WeakMap<Script, Survey | undefined>();

/** Undefined for a script of another kind, and for a template. */
export function scriptSurvey(script: Script): Survey | undefined {
  return remember(surveys, script, () => {
    const { source, unreadable, foreignEncoding } = script.file;
    const isText = unreadable === undefined && foreignEncoding?.kind !== 'binary';
    if (!script.isBootstrap || !isText || isTemplated(source)) return undefined;
    const bootstrap = bootstrapScript(source);
    const verdicts = new Map<Platform, Verdict>();
    const decide = (platform: Platform): Verdict => {
      const bare = bootstrap.decide([], platform);
      // A fork may insist on being given a type.
      return bare.reason === 'bad-arguments' ? bootstrap.decide(['stable'], platform) : bare;
    };
    return {
      on: (platform) => remember(verdicts, platform, () => decide(platform)),
      placeOf: ({ line = 1 }) => {
        const { start, end } = source.lineRange(line);
        return source.span(start + Math.max(0, source.text.slice(start, end).search(/\S/)), end);
      },
    };
  });
}
