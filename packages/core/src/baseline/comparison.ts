import { groupBy } from '../collections.ts';
import type { Finding } from '../engine/finding.ts';
import type { Entry } from './file.ts';
import { headingsIn, keyOf, type Signature } from './fingerprint.ts';

export interface Signed {
  readonly finding: Finding;
  readonly signature: Signature;
}

export interface Comparison {
  readonly known: readonly Signed[];
  readonly fresh: readonly Signed[];
  /** The entries, less the findings that answered to them. */
  readonly unmatched: readonly Entry[];
}

/** Pairs findings with entries. Of several alike, the last in the file are the new ones. */
export function compare(findings: readonly Signed[], entries: readonly Entry[]): Comparison {
  const open = entries.map((entry) => ({ ...entry }));
  const alike = groupBy(open, (entry) => keyOf({ ...entry, under: '' }));
  const known = new Set<Signed>();
  const pair = (fits: (entry: Entry, signed: Signed) => boolean): void => {
    for (const signed of findings.filter((each) => !known.has(each))) {
      const candidates = alike.get(keyOf({ ...signed.signature, under: '' }));
      const entry = candidates?.find((each) => each.count > 0 && fits(each, signed));
      if (!entry) continue;
      entry.count--;
      known.add(signed);
    }
  };
  pair(({ under }, { signature }) => under === signature.under);
  // A state or a profile that was renamed keeps its findings.
  pair(({ under }, { finding }) => !headingsIn((finding.cause ?? finding.span).file).has(under));
  return {
    known: [...known],
    fresh: findings.filter((each) => !known.has(each)),
    unmatched: open.filter(({ count }) => count > 0),
  };
}
