import { confineTo, distinct, identityOf, placeKey, rank, type Finding } from './finding.ts';
import { Run, type Outcome, type Request } from './run.ts';

export interface UpgradeRequest extends Request {
  readonly from: string;
  readonly to: string;
}

export interface UpgradeResult extends Outcome {
  readonly from: string;
  readonly to: string;
  /** What the move brings. */
  readonly findings: readonly Finding[];
  /** What was wrong before and no longer is. */
  readonly fixed: readonly Finding[];
  /** What is wrong under both releases. */
  readonly existing: readonly Finding[];
}

/** An upgrade is a difference: the same rules run for both releases, and a few more that see both. */
export function upgrade(request: UpgradeRequest): UpgradeResult {
  const run = new Run(request);
  const labels = { from: run.target(request.from).label, to: run.target(request.to).label };
  const results = run.scopes.map((scope) => {
    const [from, to] = [run.target(request.from, scope), run.target(request.to, scope)];
    const analysis = run.analyse(scope, [from, to]);
    return {
      before: analysis.check(from, `Salt ${from.label}`),
      after: analysis.check(to, `Salt ${to.label}`),
      changes: analysis.compare(from, to, `Salt ${to.label}`),
    };
  });
  const [before, after, changes] = [
    distinct(results.flatMap((result) => result.before)),
    distinct(results.flatMap((result) => result.after)),
    distinct(results.flatMap((result) => result.changes)),
  ];

  const earlier = new Map(before.map((finding) => [identityOf(finding), rank(finding.severity)]));
  const later = new Set(after.map(identityOf));
  const isNew = (finding: Finding): boolean => rank(finding.severity) > (earlier.get(identityOf(finding)) ?? -1);
  const brought = after.filter(isNew);
  // Where a place breaks, its other changes are the same cause, and its old problem has not really been fixed.
  const broken = new Set(brought.map(({ span }) => placeKey(span)));
  const isElsewhere = ({ span }: Finding): boolean => !broken.has(placeKey(span));
  return {
    ...run.outcome(),
    ...labels,
    findings: confineTo(run.paths, [...brought, ...changes.filter(isElsewhere)]),
    fixed: confineTo(
      run.paths,
      before.filter((finding) => !later.has(identityOf(finding)) && isElsewhere(finding)),
    ),
    existing: confineTo(
      run.paths,
      after.filter((finding) => !isNew(finding)),
    ),
  };
}
