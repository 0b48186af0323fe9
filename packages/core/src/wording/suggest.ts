import { distance } from 'fastest-levenshtein';

/** The candidate that `written` is most likely a slip for, if one is close enough. */
export function nearestName(written: string, candidates: Iterable<string>): string | undefined {
  const wanted = normalise(written);
  const allowed = wanted.length < 4 ? 0 : wanted.length < 9 ? 1 : 2;
  let nearest: string | undefined;
  let smallest = allowed + 1;
  for (const candidate of candidates) {
    if (candidate === written || Math.abs(candidate.length - written.length) > allowed + 3) continue;
    const normal = normalise(candidate);
    const slips = Math.abs(normal.length - wanted.length) > allowed ? Infinity : countSlips(wanted, normal);
    if (slips < smallest) [nearest, smallest] = [candidate, slips];
  }
  return nearest;
}

function normalise(name: string): string {
  return name.toLowerCase().replace(/[-_ ]/g, '');
}

/** Edit distance, with two swapped neighbours counting as one slip. */
function countSlips(left: string, right: string): number {
  const edits = distance(left, right);
  if (edits !== 2 || left.length !== right.length) return edits;
  let at = 0;
  while (left[at] === right[at]) at++;
  return left[at] === right[at + 1] && left[at + 1] === right[at] ? 1 : 2;
}
