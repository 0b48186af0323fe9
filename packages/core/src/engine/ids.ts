import { remember } from '../collections.ts';
import { derivationOf, type Derivation } from '../identity/derivation/eras.ts';
import { quoteId } from '../identity/derivation/text.ts';
import { Fleet } from '../identity/fleet.ts';
import { forecast } from '../identity/forecast.ts';
import type { HostFinding } from '../identity/host-problem.ts';
import type { Host } from '../identity/host.ts';
import { describeProblem, readInventory, type Inventory, type InventoryFile } from '../identity/inventory/inventory.ts';
import { Targets } from '../identity/targets/targets.ts';
import { supportedTargets, type Python, type Target } from '../knowledge/target.ts';
import { SetupError } from '../setup-error.ts';
import { count } from '../wording/phrases.ts';
import { CONFIGURATION_NAME, DEFAULT_CONFIGURATION } from '../workspace/configuration.ts';
import { dirname, join } from '../workspace/paths.ts';
import { Project } from '../workspace/project.ts';
import { findScopes, type Scope } from '../workspace/scopes.ts';
import type { Analysis } from './analysis.ts';
import { fleetFindings } from './fleet-rules.ts';
import { Run, type Outcome, type Request } from './run.ts';

/** With `to` it is about an upgrade. A host's own release comes before `from`, and stands in for `saltVersion`. */
export interface IdsRequest extends Request {
  readonly inventory: readonly InventoryFile[];
  readonly saltVersion?: string;
  readonly from?: string;
  readonly to?: string;
}

export interface FleetReport {
  readonly fleet: Fleet;
  readonly isUpgrade: boolean;
  /** Each is absent where the hosts go by their own releases. */
  readonly from?: string;
  readonly to?: string;
  /** The top files and master configurations whose targets were evaluated. */
  readonly targetFiles: readonly string[];
  /** What could not be read of the inventory. */
  readonly problems: Inventory['problems'];
}

export interface IdsResult extends FleetReport, Outcome {
  readonly findings: readonly HostFinding[];
}

export function idReport(request: IdsRequest): IdsResult {
  const run = new Run(request, true);
  const check = new FleetCheck(run, request);
  const findings = check.findings();
  const { notices, failures, filesChecked } = run.outcome();
  return { ...check.report, findings, filesChecked, notices, failures: [...failures, ...check.failures] };
}

/** Runs the rules over the hosts of an inventory, with the run's trees as what their IDs are matched against. */
export class FleetCheck {
  readonly report: FleetReport;
  readonly failures: string[];
  private readonly scope: Scope;
  private readonly python?: Python;
  private readonly analysis: Analysis;
  /** The release whose matchers apply. */
  private readonly target: Target;
  private readonly targets?: Targets;
  private readonly derivations = new Map<string, Map<Python | null, Derivation>>();

  constructor(
    private readonly run: Run,
    private readonly request: IdsRequest,
  ) {
    this.scope = scopeOfFleet(run, request);
    this.python = request.python ?? this.scope.configuration.python;
    const isUpgrade = request.to !== undefined;
    const named = request.to ?? request.saltVersion;
    const to = named === undefined ? undefined : run.target(named, this.scope);
    const usual = request.from ?? (isUpgrade ? undefined : named) ?? this.scope.configuration.saltVersion;
    const from = usual === undefined ? undefined : run.target(usual, this.scope);

    const inventory = readInventory(request.inventory, request.cwd);
    inventory.notices.forEach(run.notify);
    this.failures = inventory.problems.map((problem) => describeProblem(problem, request.cwd));
    const forecasts = inventory.hosts.map((host) => {
      const present = host.release ?? from;
      if (!present) {
        throw new SetupError(
          `host ${quoteId(host.name)} has no saltVersion; pass ${isUpgrade ? '--from' : '--salt-version'}`,
        );
      }
      return forecast(host, this.derivation(present, host), this.derivation(to ?? present, host), isUpgrade);
    });
    this.notifyOfOwnReleases(inventory.hosts, isUpgrade ? from : undefined);

    this.target = to ?? from ?? inventory.hosts[0]?.release ?? newestTarget();
    this.analysis = run.analyse(this.scope, [this.target]);
    const trees = run.scopes.map((scope) => ({ ...scope, project: new Project(run.workspace, scope, request.cwd) }));
    const targets = new Targets(trees, this.target, run.notify);
    const targetFiles = [...targets.filesRead].sort();
    for (const path of targetFiles) this.analysis.filesRead.add(path);
    this.targets = targetFiles.length > 0 ? targets : undefined;
    const fleet = new Fleet(forecasts, inventory.unanswered, this.targets);
    this.report = { fleet, isUpgrade, from: from?.label, to: to?.label, targetFiles, problems: inventory.problems };
  }

  findings(): HostFinding[] {
    return this.findingsOf(this.report.fleet);
  }

  /** What is wrong while every host stays on its release. Of a host that cannot be predicted, nothing is known to be. */
  presentFindings(): HostFinding[] {
    const staying = this.report.fleet.forecasts
      .filter(({ before }) => before.source !== 'unknown')
      .map(({ host, from }) => forecast(host, from, from, false));
    return this.findingsOf(new Fleet(staying, [], this.targets));
  }

  private findingsOf(fleet: Fleet): HostFinding[] {
    const findings = fleetFindings(this.analysis, this.target, fleet);
    this.targets?.notifyOfGaps();
    return findings;
  }

  /** A host keeps its interpreter for as long as a release runs on it. */
  private derivation(target: Target, { python }: Host): Derivation {
    const byPython = remember(this.derivations, target.label, () => new Map<Python | null, Derivation>());
    return remember(byPython, python, () => {
      const known = python ?? this.python;
      return derivationOf(known && target.pythons.includes(known) ? { ...target, pythons: [known] } : target);
    });
  }

  private notifyOfOwnReleases(hosts: readonly Host[], from: Target | undefined): void {
    const others = hosts.filter(({ release }) => from && release && release.label !== from.label).length;
    if (others > 0) {
      this.run.notify(
        `for ${count(others, 'host')} the inventory's saltVersion is used instead of ${from?.label ?? ''}`,
      );
    }
    for (const release of new Set(hosts.map((host) => host.release))) {
      // Naming the release to the run has it say that its facts are assumed.
      if (release && release.label !== release.version) this.run.target(release.label);
    }
  }
}

function newestTarget(): Target {
  return supportedTargets().reduce((_, later) => later);
}

/** An inventory is in no tree, so it takes the configuration of the first path, or of the working directory. */
function scopeOfFleet({ workspace }: Run, request: Request): Scope {
  const [path = request.cwd] = request.paths.filter((each) => workspace.kind(each));
  const directory = workspace.kind(path) === 'directory' ? path : dirname(path);
  const [scope] = findScopes(workspace, { ...request, paths: [join(directory, CONFIGURATION_NAME)] });
  return { configuration: scope?.configuration ?? DEFAULT_CONFIGURATION, root: directory, files: [], named: new Set() };
}
