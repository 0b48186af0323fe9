import { diffArrays } from 'diff';

/** Lines `start` up to `end` of the old text, counted from 0, gave way to `lines`. */
export interface Hunk {
  readonly start: number;
  readonly end: number;
  readonly lines: readonly string[];
}

/** Beyond this many changed lines the search would hold up typing, and all of the text counts as changed. */
const MAX_CHANGED_LINES = 1000;
const LINE_END = /(?<=\n|\r(?!\n))/;

/** Lines keep their line breaks. */
export function changedLines(before: string, after: string): Hunk[] {
  const [old, fresh] = [before.split(LINE_END), after.split(LINE_END)];
  const parts = diffArrays(old, fresh, { maxEditLength: MAX_CHANGED_LINES });
  if (!parts) return [{ start: 0, end: old.length, lines: fresh }];
  const hunks: Hunk[] = [];
  let line = 0;
  for (const { added, removed, value } of parts) {
    const end = added ? line : line + value.length;
    if (added || removed) {
      const adjoining = hunks.at(-1)?.end === line ? hunks.pop() : undefined;
      hunks.push({
        start: adjoining?.start ?? line,
        end,
        lines: [...(adjoining?.lines ?? []), ...(added ? value : [])],
      });
    }
    line = end;
  }
  return hunks;
}
