import type { Range } from './range.ts';

/** Replaces a range of a file's text. Line breaks in `text` are written as the file has them. */
export interface Edit extends Range {
  readonly text: string;
}

/** Edits to the file that a problem is in, which are made together or not at all. */
export interface Fix {
  readonly edits: readonly Edit[];
  /** It may change what the file means, so the user must ask for it. */
  readonly unsafe?: boolean;
}

/** Makes each fix that touches no earlier one. The others are for another pass. */
export function applyFixes(text: string, fixes: readonly Fix[]): { text: string; applied: number } {
  const lineBreak = text.includes('\r\n') ? '\r\n' : '\n';
  const ordered = fixes
    .map(({ edits }) => edits.toSorted((a, b) => a.start - b.start))
    .sort(([a], [b]) => (a?.start ?? 0) - (b?.start ?? 0));
  let fixed = '';
  let copiedUpTo = 0;
  let applied = 0;
  for (const edits of ordered) {
    if (!edits[0] || (applied > 0 && edits[0].start <= copiedUpTo)) continue;
    for (const { start, end, text: replacement } of edits) {
      fixed += text.slice(copiedUpTo, start) + replacement.replace(/\r?\n/g, lineBreak);
      copiedUpTo = end;
    }
    applied++;
  }
  return { text: fixed + text.slice(copiedUpTo), applied };
}
