import data from '../../data/curated/bootstrap-failures.json' with { type: 'json' };
import type { Platform } from '../knowledge/platforms.ts';
import { parseRequest } from './request.ts';
import type { Bootstrap, Traits } from './verdict.ts';

/** See `data/formats/curated-bootstrap-failures.schema.json`. */
interface Entry {
  readonly id: string;
  readonly hosts?: readonly string[];
  readonly mark?: string;
  readonly version?: string;
  readonly unlessSeries?: boolean;
  readonly flag?: string;
  readonly install?: string;
  readonly families?: readonly string[];
  readonly systems?: readonly string[];
  readonly architectures?: readonly string[];
  readonly result: string;
  readonly wayOut: string;
  readonly source: string;
}

/** Something that goes wrong after the script has found its functions. */
export interface Failure extends Pick<Entry, 'id' | 'result' | 'wayOut' | 'source'> {
  /** False where it holds on some platforms only, and the platform is not known. */
  readonly isCertain: boolean;
}

/** With these flags, Salt's own package repositories play no part. */
const OWN_PACKAGES = 'rRbCw';

export function traitsOf(text: string): Traits {
  const code = text
    .split('\n')
    .filter((line) => line.length < 1000 && !line.trimStart().startsWith('#'))
    .join('\n');
  const marks: Readonly<Record<string, { has: string; lacks?: string }>> = data.marks;
  const lists = Array.from(code.matchAll(/\^\((?:latest\|)?((?:3\d{3}\|?)+)\)\$/g), ([, list = '']) => list.split('|'));
  const host = /^_REPO_URL="?([\w.-]+)/m.exec(code) ?? /^[^#\n]*_URL="[^"\n]*:\/\/(repo\.saltstack\.com)/m.exec(code);
  return {
    packageHost: host?.[1],
    series: lists.length > 0 ? [...new Set(lists.flat())].sort() : undefined,
    marks: Object.entries(marks)
      .filter(([, { has, lacks }]) => new RegExp(has).test(code) && !(lacks && new RegExp(lacks).test(code)))
      .map(([name]) => name),
  };
}

/** The known failures of a request that the script dispatches. */
export function failuresAfterDispatch(script: Bootstrap, args: readonly string[], platform?: Platform): Failure[] {
  const { packageHost = '', series, marks } = script.traits();
  const { flags, operands } = parseRequest(args, script.flags() ?? '');
  const has = (letters: string): boolean => flags.some(({ letter }) => letters.includes(letter));
  const [type = 'stable', written = ''] = has('Q') ? [] : operands;
  if (has(OWN_PACKAGES) || !/^(?:(?:old-)?stable|onedir|latest|default)$/.test(type)) return [];
  const version = /^(?:latest|default)$/.test(type) ? '' : (/^[\d.]{1,20}$/.exec(written)?.[0] ?? '');
  const within = (list: readonly string[] | undefined, item: string): boolean => !list || list.includes(item);
  const fill = (text: string): string => text.replaceAll('{host}', packageHost).replaceAll('{version}', version);
  const installFunction = (): string => (platform && script.decide(args, platform).install) ?? '';
  const entries: readonly Entry[] = data.failures;
  return entries
    .filter(
      (entry) =>
        within(entry.hosts, packageHost) &&
        (entry.mark === undefined || marks.includes(entry.mark)) &&
        (entry.flag === undefined || has(entry.flag)) &&
        new RegExp(entry.version ?? '').test(version) &&
        !(entry.unlessSeries && within(series, version)) &&
        (!platform || within(entry.families, platform.family)) &&
        within(entry.systems, platform ? `${platform.os}:${platform.version}` : '') &&
        within(entry.architectures, platform?.architecture ?? '') &&
        (entry.install === undefined || new RegExp(entry.install).test(installFunction())),
    )
    .map(({ id, result, wayOut, source, families }) => ({
      id,
      result: fill(result),
      wayOut: fill(wayOut),
      source,
      isCertain: platform !== undefined || !families,
    }));
}
