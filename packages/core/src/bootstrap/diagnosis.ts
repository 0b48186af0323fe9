import type { Platform } from '../knowledge/platforms.ts';
import { looksLikeFlag, parseRequest, type Flag } from './request.ts';
import type { Bootstrap, Verdict } from './verdict.ts';

/** The part of a request that a script refuses. */
export type Objection =
  | { readonly kind: 'unknown-flag' | 'late-flag'; readonly flag: string }
  | { readonly kind: 'type'; readonly type: string }
  | { readonly kind: 'version' | 'extra-arguments'; readonly type: string; readonly version: string }
  | { readonly kind: 'flags'; readonly flags: readonly Flag[] }
  | { readonly kind: 'request' };

export interface Rejection {
  readonly objection: Objection;
  readonly verdict: Verdict;
}

const MAX_FLAGS = 30;

/** A refusal that no platform escapes. The first platform's verdict stands for all. */
export function refusedEverywhere(
  script: Bootstrap,
  args: readonly string[],
  platforms: readonly Platform[],
): Verdict | undefined {
  let typical: Verdict | undefined;
  for (const platform of platforms) {
    const verdict = script.decide(args, platform);
    if (verdict.outcome !== 'refused') return undefined;
    if (typical === undefined || typical.reason === 'end-of-life') typical = verdict;
  }
  return typical;
}

/** Finds what is wrong by asking about smaller requests, so it needs no knowledge of how a script is written. */
export function diagnose(
  script: Bootstrap,
  args: readonly string[],
  platforms: readonly Platform[],
): Rejection | undefined {
  const verdict = refusedEverywhere(script, args, platforms);
  if (!verdict) return undefined;
  const isRefused = (words: readonly string[]): boolean => refusedEverywhere(script, words, platforms) !== undefined;
  const specification = script.flags();
  return {
    verdict,
    objection: specification === undefined ? { kind: 'request' } : blame(args, specification, isRefused),
  };
}

function blame(
  args: readonly string[],
  specification: string,
  isRefused: (words: readonly string[]) => boolean,
): Objection {
  const { flags, operands } = parseRequest(args, specification);
  const unknown = flags.find(({ isKnown }) => !isKnown);
  if (unknown) return { kind: 'unknown-flag', flag: `-${unknown.letter}` };
  const late = operands.slice(1).find(looksLikeFlag);
  if (late !== undefined) return { kind: 'late-flag', flag: /^(?:--[\w-]{1,30}|-.)/.exec(late)?.[0] ?? '-' };

  const [type = '', version = ''] = operands;
  if (operands.length > 0 && isRefused(operands)) {
    if (operands.length > 2 && !isRefused([type, version])) return { kind: 'extra-arguments', type, version };
    return isRefused([type]) ? { kind: 'type', type } : { kind: 'version', type, version };
  }
  if (flags.length > MAX_FLAGS) return { kind: 'request' };
  const needed = flags.reduce((kept, flag) => {
    const others = kept.filter((each) => each !== flag);
    return isRefused([...others.flatMap(({ words }) => words), ...operands]) ? others : kept;
  }, flags);
  return needed.length > 0 ? { kind: 'flags', flags: needed } : { kind: 'request' };
}
