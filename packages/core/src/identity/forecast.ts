import { answerOf, type Answer } from './derivation/answer.ts';
import type { Derivation } from './derivation/eras.ts';
import { Minion, unknown, type Start } from './derivation/minion.ts';
import type { Host } from './host.ts';

/** A host's ID becoming another. */
export interface Move {
  /** `unexplained` is from the ID in use to the one that the facts give for the very same release. */
  readonly occasion: 'unexplained' | 'upgrade' | 'restart' | 'rebuild';
  /** Each has several IDs where the facts do not decide. */
  readonly from: readonly string[];
  readonly to: readonly string[];
  /** False where the ID may also stay. */
  readonly isCertain: boolean;
  /** Where each of the two IDs comes from. */
  readonly was: string;
  readonly reason: string;
}

/** What becomes of one host's ID. */
export interface Forecast {
  readonly host: Host;
  /** The release that it runs, and the one that is asked about. */
  readonly from: Derivation;
  readonly to: Derivation;
  readonly before: Answer;
  /** The first start on `to`. */
  readonly after: Answer;
  /** The start after that one. */
  readonly restarted: Answer;
  /** A start on `to` with no cache. */
  readonly rebuilt: Answer;
  /** The ID that the master knows it by, if that can be told. */
  readonly presentId: string | null;
  /** Whether `to` looks at the host's `minion_id` file at all. */
  readonly readsCache: boolean;
  readonly moves: readonly Move[];
}

const ONLY_GRAINS = 'grains show neither the minion_id cache, nor the ID settings, nor the files that Salt reads';
const NO_MOVES: readonly Move[] = [];

/** @param isUpgrade Whether `to` follows a start on `from`. Otherwise it finds the host just as the facts have it. */
export function forecast(host: Host, from: Derivation, to: Derivation, isUpgrade: boolean): Forecast {
  if (host.fromGrains) {
    const answer = answerOf([unknown(ONLY_GRAINS, null)]);
    const answers = { before: answer, after: answer, restarted: answer, rebuilt: answer };
    return { host, from, to, ...answers, presentId: host.currentId, readsCache: false, moves: NO_MOVES };
  }
  const earlier = new Minion(host, from);
  const later = to === from ? earlier : new Minion(host, to);
  const first = earlier.start(host.idCache);
  const second = isUpgrade ? startAfter(first, later) : later === earlier ? first : later.start(host.idCache);
  const before = answerOf(first);
  const after = second === first ? before : answerOf(second, before);
  const restarted = answerOf(startAfter(second, later), after);
  const rebuilt = after.source === 'setting' ? after : answerOf(later.start(null), after);
  const presentId = host.currentId ?? before.id;
  const readsCache = later.withoutCache === undefined;
  if (presentId !== null && [before, after, restarted, rebuilt].every(({ id }) => id === presentId)) {
    return { host, from, to, before, after, restarted, rebuilt, presentId, readsCache, moves: NO_MOVES };
  }

  // Where the facts leave a choice, the ID in use tells which way it went.
  const taken = first.length > 1 ? first.filter(({ id }) => id !== null && id === host.currentId) : [];
  const isNarrowed = taken.length > 0 && (isUpgrade || second === first);
  const next = isNarrowed ? (isUpgrade ? startAfter(taken, later) : taken) : undefined;
  const now = before.id === null && host.currentId !== null ? inUse(host.currentId) : before;
  const then = next ? answerOf(next) : after;
  const moves = [
    moveFromCurrentId(host, before, earlier),
    isUpgrade ? moveBetween('upgrade', now, then) : undefined,
    moveBetween('restart', then, next ? answerOf(startAfter(next, later)) : restarted),
    moveBetween('rebuild', then, rebuilt),
  ].filter((move) => move !== undefined);
  return { host, from, to, before, after, restarted, rebuilt, presentId, readsCache, moves };
}

function startAfter(starts: readonly Start[], minion: Minion): Start[] {
  const [only] = starts;
  if (only && starts.length === 1 && only.source !== 'unknown') return minion.start(only.cache);
  return starts.flatMap((start) => {
    const next = minion.start(start.cache);
    // An ID that we cannot know may be in the cache by now.
    const findsUnknownCache = start.source === 'unknown' && minion.withoutCache === undefined;
    return findsUnknownCache && next.some(({ source }) => source === 'guess') ? start : next;
  });
}

function inUse(id: string): Answer {
  return { status: 'decided', id, candidates: [id], reason: 'the ID in use', source: undefined };
}

function moveFromCurrentId({ currentId, idCache }: Host, before: Answer, minion: Minion): Move | undefined {
  if (currentId === null || before.candidates.includes(currentId)) return undefined;
  // The running minion may be the very one that wrote the cache, which gives another ID once it is read.
  const writer = minion.start(null).find(({ id, cache }) => id === currentId && cache !== null && cache === idCache);
  if (writer) return moveBetween('restart', answerOf([writer]), before);
  const move = moveBetween('unexplained', inUse(currentId), before);
  return move && { ...move, isCertain: false };
}

function idsOf({ candidates }: Answer): readonly string[] {
  return candidates.every((id) => id !== null) ? candidates : candidates.filter((id) => id !== null);
}

function moveBetween(occasion: Move['occasion'], earlier: Answer, later: Answer): Move | undefined {
  if (earlier.id !== null && earlier.id === later.id) return undefined;
  const [from, to] = [idsOf(earlier), idsOf(later)];
  if (from.length === 0 || to.length === 0) return undefined;
  const kept = to.filter((id) => from.includes(id));
  if (kept.length === from.length && kept.length === to.length) return undefined;
  return { occasion, from, to, isCertain: kept.length === 0, was: earlier.reason, reason: later.reason };
}
