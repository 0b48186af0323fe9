/** UTF-16 offsets into a text; `end` is exclusive. */
export interface Range {
  readonly start: number;
  readonly end: number;
}

/** For ranges that nest or lie apart: a search for the innermost that holds an offset. */
export function innermostAmong<Item extends Range>(ranges: readonly Item[]): (offset: number) => Item | undefined {
  // From each of the `changes` on, the answer is the item of the same index.
  const changes: number[] = [];
  const answers: (Item | undefined)[] = [];
  const open: Item[] = [];
  const closeUpTo = (offset: number): void => {
    for (let top = open.at(-1); top && top.end <= offset; top = open.at(-1)) {
      open.pop();
      changes.push(top.end);
      answers.push(open.at(-1));
    }
  };
  for (const range of ranges.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    closeUpTo(range.start);
    open.push(range);
    changes.push(range.start);
    answers.push(range);
  }
  closeUpTo(Infinity);
  return (offset) => answers[countAtOrBelow(changes, offset) - 1];
}

export function countAtOrBelow(sorted: readonly number[], limit: number): number {
  let low = 0;
  let high = sorted.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((sorted[middle] ?? Infinity) <= limit) low = middle + 1;
    else high = middle;
  }
  return low;
}
