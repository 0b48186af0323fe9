import type { Start } from './minion.ts';

/** What can be said of a start, over all the ways that it can go. */
export interface Answer {
  readonly status: 'decided' | 'crashes' | 'undecided';
  /** Null unless it is decided. */
  readonly id: string | null;
  /** Every ID that it may get, with null for a crash. Empty where they cannot be listed. */
  readonly candidates: readonly (string | null)[];
  readonly reason: string;
  /** Undefined where the ways differ in that. */
  readonly source: Start['source'] | undefined;
}

/** @param likely Returned if it says the same, so that a large fleet holds fewer objects. */
export function answerOf(starts: readonly Start[], likely?: Answer): Answer {
  const first = starts[0];
  if (!first) throw new Error('a start has at least one outcome');
  const { id, reason, source } = first;
  if (starts.length === 1 && id !== null && likely?.id === id && likely.reason === reason) return likely;
  const unknown = starts.find((start) => start.source === 'unknown');
  if (unknown) return { status: 'undecided', id: null, candidates: [], reason: unknown.reason, source: 'unknown' };
  if (starts.every((start) => start.id === id)) {
    return { status: id === null ? 'crashes' : 'decided', id, candidates: [id], reason, source };
  }
  return {
    status: 'undecided',
    id: null,
    candidates: [...new Set(starts.map((start) => start.id))].sort(),
    reason: [...new Set(starts.map((start) => start.reason))].join('; otherwise '),
    source: starts.every((start) => start.source === source) ? source : undefined,
  };
}
