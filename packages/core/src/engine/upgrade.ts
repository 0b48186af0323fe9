import type { InventoryFile } from '../identity/inventory/inventory.ts';
import { confineTo, distinct, identityOf, placeKey, rank, type Finding } from './finding.ts';
import { FleetCheck, type FleetReport } from './ids.ts';
import { Run, type Outcome, type Request } from './run.ts';

export interface UpgradeRequest extends Request {
  readonly from: string;
  readonly to: string;
  /** Adds what becomes of these hosts' minion IDs. */
  readonly inventory?: readonly InventoryFile[];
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
  /** Present when an inventory was given. The findings on its hosts follow those on files, in each list. */
  readonly hosts?: FleetReport;
}

type Difference = Pick<UpgradeResult, 'findings' | 'fixed' | 'existing'>;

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
  const inFiles = differenceOf(before, after, changes);
  const { inventory } = request;
  const fleet = inventory && new FleetCheck(run, { ...request, inventory });
  const inHosts = fleet && differenceOf(fleet.presentFindings(), fleet.findings(), []);
  const listOf = (name: keyof Difference): Finding[] => [
    ...confineTo(run.paths, inFiles[name]),
    ...(inHosts?.[name] ?? []),
  ];
  const outcome = run.outcome();
  return {
    ...outcome,
    ...labels,
    failures: [...outcome.failures, ...(fleet?.failures ?? [])],
    findings: listOf('findings'),
    fixed: listOf('fixed'),
    existing: listOf('existing'),
    hosts: fleet?.report,
  };
}

function differenceOf(before: readonly Finding[], after: readonly Finding[], changes: readonly Finding[]): Difference {
  const earlier = new Map(before.map((finding) => [identityOf(finding), rank(finding.severity)]));
  const later = new Set(after.map(identityOf));
  const isNew = (finding: Finding): boolean => rank(finding.severity) > (earlier.get(identityOf(finding)) ?? -1);
  const brought = after.filter(isNew);
  // Where a place breaks, its other changes are the same cause, and its old problem has not really been fixed.
  const broken = new Set(brought.map(({ span }) => placeKey(span)));
  const isElsewhere = ({ span }: Finding): boolean => !broken.has(placeKey(span));
  return {
    findings: [...brought, ...changes.filter(isElsewhere)],
    fixed: before.filter((finding) => !later.has(identityOf(finding)) && isElsewhere(finding)),
    existing: after.filter((finding) => !isNew(finding)),
  };
}
