import type { Range } from '../source/range.ts';

const WORTH_SKIPPING = 200;
const TOP_LEVEL_LINE = /\n(?=[\w/]|---)/;

/** In a long text of YAML, the whole top-level entries between its first and its last, which bear on no output. */
export function idleStretch(text: string): Range | undefined {
  const first = text.length < WORTH_SKIPPING ? -1 : text.search(TOP_LEVEL_LINE);
  if (first === -1) return undefined;
  let last = text.lastIndexOf('\n');
  while (text.slice(last, last + '\n---'.length).search(TOP_LEVEL_LINE) !== 0) last = text.lastIndexOf('\n', last - 1);
  return first < last && !/\bu['"]/i.test(text.slice(first, last)) ? { start: first + 1, end: last + 1 } : undefined;
}
