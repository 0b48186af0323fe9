import { lazy } from '../collections.ts';
import type { InventoryFile } from '../identity/inventory/inventory.ts';
import { placeKey } from '../source/source-file.ts';
import { Suppressor } from '../suppression/matching.ts';
import { confineTo, distinct, identityOf, rank, type Finding } from './finding.ts';
import { FleetCheck, type FleetReport } from './ids.ts';
import { Run, type Outcome, type Request } from './run.ts';
import { betterTarget, route, type Stop } from './upgrade-route.ts';
import { summarise, type UpgradeSummary } from './upgrade-summary.ts';

export interface UpgradeRequest extends Request {
  readonly from: string;
  readonly to: string;
  /** Adds what becomes of these hosts' minion IDs. */
  readonly inventory?: readonly InventoryFile[];
}

export interface Difference {
  /** What the move brings. */
  readonly findings: readonly Finding[];
  /** What was wrong before and no longer is. */
  readonly fixed: readonly Finding[];
  /** What is wrong under both releases. */
  readonly existing: readonly Finding[];
}

export interface UpgradeResult extends Outcome, Difference {
  readonly from: string;
  readonly to: string;
  /** Present when an inventory was given. The findings on its hosts follow those on files, in each list. */
  readonly hosts?: FleetReport;
  /** These two check the files against further releases, so they are worked out when first asked for. */
  readonly summary: () => UpgradeSummary;
  readonly route: () => readonly Stop[];
}

/** An upgrade is a difference: the same rules run for both releases, and a few more that see both. */
export function upgrade(request: UpgradeRequest): UpgradeResult {
  const run = new Run({ ...request, gitignore: request.gitignore ?? true }, true);
  const [from, to] = [run.target(request.from), run.target(request.to)];
  const differenceAt = fileDifferences(run, request);
  const inFiles = differenceAt(request.to);
  const { inventory } = request;
  const fleet = inventory && new FleetCheck(run, { ...request, inventory });
  const inHosts = fleet && differenceOf(fleet.presentFindings(), fleet.findings(), []);
  const listOf = (name: keyof Difference): Finding[] => [...inFiles[name], ...(inHosts?.[name] ?? [])];
  const difference = { findings: listOf('findings'), fixed: listOf('fixed'), existing: listOf('existing') };
  const broughtBy = (release: string): readonly Finding[] =>
    (release === to.version ? inFiles : differenceAt(release)).findings;
  const outcome = run.outcome();
  return {
    ...outcome,
    ...difference,
    from: from.label,
    to: to.label,
    failures: [...outcome.failures, ...(fleet?.failures ?? [])],
    hosts: fleet?.report,
    summary: lazy(() =>
      summarise(difference, { from, to, rules: request.rules, betterTarget: betterTarget(to, broughtBy) }),
    ),
    route: lazy(() => route(from, to, broughtBy)),
  };
}

/** Checks the files for the present release once, and compares any other release with that. */
function fileDifferences(run: Run, request: UpgradeRequest): (release: string) => Difference {
  const parts = run.scopes.map((scope) => {
    const from = run.target(request.from, scope);
    return { scope, from, analysis: run.analyse(scope, [from, run.target(request.to, scope)]) };
  });
  const before = distinct(parts.flatMap(({ analysis, from }) => analysis.check(from, `Salt ${from.label}`)));
  const suppressor = new Suppressor(request.rules);
  const shown = (findings: readonly Finding[]): Finding[] => suppressor.filter(confineTo(run.paths, findings));
  return (release) => {
    const moves = parts.map((part) => ({ ...part, to: run.target(release, part.scope) }));
    const after = distinct(moves.flatMap(({ analysis, to }) => analysis.check(to, `Salt ${to.label}`)));
    const realMoves = moves.filter(({ from, to }) => from.label !== to.label);
    const changes = distinct(
      realMoves.flatMap(({ analysis, from, to }) => analysis.compare(from, to, `Salt ${to.label}`)),
    );
    const { findings, fixed, existing } = differenceOf(before, after, changes);
    return { findings: shown(findings), fixed: shown(fixed), existing: shown(existing) };
  };
}

function differenceOf(before: readonly Finding[], after: readonly Finding[], changes: readonly Finding[]): Difference {
  const earlier = new Map(before.map((finding) => [identityOf(finding), rank(finding.severity)]));
  const later = new Set(after.map(identityOf));
  const isNew = (finding: Finding): boolean => rank(finding.severity) > (earlier.get(identityOf(finding)) ?? -1);
  const brought = after.filter(isNew);
  // Where a place breaks, its other changes are the same cause, and its old problem has not really been fixed.
  const broken = new Set(brought.filter(({ span }) => span.end > 0).map(({ span }) => placeKey(span)));
  const isElsewhere = ({ span }: Finding): boolean => span.end === 0 || !broken.has(placeKey(span));
  const changed = changes.filter(isElsewhere);
  // What a rule says of the move replaces what it says of the same place under one release.
  const ruleAndPlace = ({ rule, span }: Finding): string => `${rule} ${placeKey(span)}`;
  const retold = new Set(changed.map(ruleAndPlace));
  const isUntold = (finding: Finding): boolean => !retold.has(ruleAndPlace(finding));
  return {
    findings: [...brought, ...changed],
    fixed: before.filter((finding) => !later.has(identityOf(finding)) && isElsewhere(finding) && isUntold(finding)),
    existing: after.filter((finding) => !isNew(finding) && isUntold(finding)),
  };
}
