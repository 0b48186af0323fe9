import { distance } from 'fastest-levenshtein';
import { HIDDEN, secretRanges } from '../source/secrets.ts';
import { SourceFile } from '../source/source-file.ts';
import { withoutUnknowns, type Evaluation } from '../syntax/shell/evaluate/index.ts';
import { phaseOf, type DispatchWatcher, type Phase } from './dispatch.ts';
import type { Verdict } from './verdict.ts';

const MAX_SAID = 160;
const MAX_TRIED = 12;

/** Tells why a run exited, from how far it had come. */
export function describeExit(run: Evaluation, watcher: DispatchWatcher, knowsHost: boolean): Omit<Verdict, 'line'> {
  const { ending, shell } = run;
  const refusal = { outcome: 'refused', ...watcher.found, said: firstMessage(run.lastWords) } as const;
  const failed = (['deps', 'install'] as const).find(
    (phase) => watcher.tried[phase].length > 0 && watcher.found[phase] === undefined,
  );
  if ('error' in ending && ending.error !== undefined) {
    return { ...refusal, said: undefined, reason: 'shell-error', detail: ending.error };
  }
  if (failed) {
    const tried = [...new Set(watcher.tried[failed])].slice(0, MAX_TRIED);
    const defined = Array.from(shell.functions.entries(), ([name]) => name);
    const reason = tried.every((name) => name.startsWith('install__'))
      ? 'undetected'
      : (`no-${failed}-function` as const);
    return { ...refusal, reason, tried, nearest: nearestFunction(tried, failed, defined) };
  }
  if ('status' in ending && ending.status === 0) return { ...refusal, reason: 'exits-early' };
  if (!knowsHost) return { ...refusal, reason: 'bad-arguments' };
  const isTooOld = [refusal.said ?? '', ...shell.calls.map(({ name }) => name)].some((text) =>
    /end.of.life/i.test(text),
  );
  return { ...refusal, reason: isTooOld ? 'end-of-life' : 'other' };
}

/** Of the same system and install type where there is one, since that is the one to copy or to rename. */
function nearestFunction(tried: readonly string[], phase: Phase, defined: readonly string[]): string | undefined {
  const wanted = tried[0] ?? '';
  const words = new Set(wanted.split('_'));
  const cost = (name: string): number => {
    const own = name.split('_');
    const shared = own.filter((word) => words.has(word) && !/^\d/.test(word)).length;
    const foreign = own.filter((word) => !words.has(word) && !/^\d/.test(word)).length;
    return 100 * (foreign - shared) + distance(name.slice(0, MAX_SAID), wanted.slice(0, MAX_SAID));
  };
  const ranked = defined.filter((name) => phaseOf(name) === phase).map((name) => ({ name, cost: cost(name) }));
  const system = wanted.split('_').slice(1, phase === 'deps' ? -2 : -1);
  const related = ranked.filter(({ name }) =>
    name.split('_').some((word) => system.includes(word) && /^(?!linux$|os$)\D/.test(word)),
  );
  return (related.length > 0 ? related : ranked).sort((left, right) => left.cost - right.cost)[0]?.name;
}

function firstMessage(said: readonly string[]): string | undefined {
  const lines = said.map((text) => text.slice(0, 10 * MAX_SAID).trim()).filter(Boolean);
  const line = lines.find((text) => text.includes('ERROR')) ?? lines.at(-1);
  if (line === undefined) return undefined;
  // eslint-disable-next-line no-control-regex -- colour codes
  let text = withoutUnknowns(line, '...').replace(/\x1B\[[\d;]*m/g, '');
  for (const { start, end } of secretRanges(new SourceFile('', text)).toReversed()) {
    text = text.slice(0, start) + HIDDEN + text.slice(end);
  }
  return text
    .replace(/^[ *]*(?:ERROR|WARN|INFO): /, '')
    .split('\n')[0]
    ?.slice(0, MAX_SAID);
}
