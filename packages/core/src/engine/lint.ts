import { Baselines, type BaselineRequest, type BaselineUse } from '../baseline/baselines.ts';
import { lazy } from '../collections.ts';
import { newestOf, type Target } from '../knowledge/target.ts';
import { scriptsOf } from '../scripts/model.ts';
import { findingsOnComments } from '../suppression/comments.ts';
import { Suppressor } from '../suppression/matching.ts';
import { acrossLines } from './across-lines.ts';
import type { Share } from './analysis.ts';
import { withoutDoubles } from './doubles.ts';
import { byPlace, confineTo, distinct, type Finding } from './finding.ts';
import { pack, unpack, type ByRelease, type Parcel } from './parcel.ts';
import type { Rule } from './rule.ts';
import { Run, type Outcome } from './run.ts';
import { ScriptChecks, type ShellCheckJob, type ShellCheckResults } from './script-checks.ts';
import { Scrutiny, type Checked } from './scrutiny.ts';

export interface LintRequest extends BaselineRequest {
  /** Overrides `salt_version` in the configuration. */
  readonly saltVersion?: string;
  /** Keeps a numbered finding even where another rule reports the same fault. */
  readonly keepsDoubles?: boolean;
}

export interface LintResult extends Outcome {
  /** Without those that a comment or a baseline hides. */
  readonly findings: readonly Finding[];
  readonly baselines?: readonly BaselineUse[];
  /** The releases that the files were checked against. */
  readonly releases: readonly string[];
}

/** What is checked of one scope. */
interface Part extends Checked {
  readonly targets: readonly Target[];
  readonly scriptChecks: ScriptChecks;
}

interface CheckedPart extends Part {
  readonly joint: ByRelease;
  readonly ofText: readonly Finding[];
}

export function lint(request: LintRequest): LintResult {
  return new LintRun(request).result();
}

/** A lint in steps, so that the caller can have ShellCheck and a second thread at work while the rules run. */
export class LintRun {
  private readonly run: Run;
  private readonly releases = new Set<string>();
  private readonly parts: readonly Part[];
  private readonly baselines: Baselines;

  constructor(private readonly request: LintRequest) {
    const run = (this.run = new Run({ ...request, gitignore: request.gitignore ?? true }));
    this.baselines = new Baselines(request, run.workspace, run.scopes);
    if (request.saltVersion !== undefined) this.releases.add(run.target(request.saltVersion).label);
    this.parts = run.scopes.map((scope) => {
      const targets = run.targets(request.saltVersion, scope);
      for (const { label } of targets) this.releases.add(label);
      const analysis = run.analyse(scope, targets);
      const newest = newestOf(targets);
      const scripts = lazy(() =>
        scriptsOf({ project: analysis.project, scope, newest, notify: run.notify }, analysis.cloud),
      );
      return { scope, targets, newest, analysis, scriptChecks: new ScriptChecks(request, analysis, scripts) };
    });
  }

  readonly shellCheckJobs = lazy((): readonly ShellCheckJob[] =>
    this.parts.flatMap(({ scriptChecks }) => scriptChecks.planShellCheck()),
  );

  /** Does the `joint` share and the numbered rules. `result` does that too, if it is still to be done. */
  readonly runRules = lazy((): CheckedPart[] =>
    this.parts.map((part) => ({ ...part, joint: checkShare(part, 'joint'), ofText: part.analysis.checkText() })),
  );

  /** Roughly how many files `runApart` would look at. */
  get filesApart(): number {
    return [...this.run.paths].filter((path) => /\.(?:sls|py)$/.test(path)).length;
  }

  /**
   * Does the `apart` share, for the `result` of a run with the same request in another thread.
   * Undefined if there is more to tell than findings, which that run then learns by doing the work itself.
   */
  runApart(): Parcel | undefined {
    const before = this.run.outcome();
    const findings = this.checkApart();
    const after = this.run.outcome();
    const hasCrashed = this.parts.some(({ analysis }) => analysis.crashes.size > 0);
    const hasNewNotice = after.notices.some((notice) => !before.notices.includes(notice));
    return hasCrashed || hasNewNotice ? undefined : pack(findings);
  }

  result(shellCheck: ShellCheckResults = new Map(), parcel?: Parcel): LintResult {
    const checked = this.runRules();
    const apart = parcel ? unpack(parcel, this.run.workspace) : this.checkApart();
    const findings = [
      ...checked.flatMap((part, index) => this.merge(part, apart[index] ?? [])),
      ...this.parts.flatMap(({ newest, scriptChecks }) => scriptChecks.findings(newest, shellCheck)),
    ];
    const { rules } = this.request;
    const suppressor = new Suppressor(rules);
    const found = confineTo(this.run.paths, distinct(findings));
    const heard = suppressor.filter(found);
    const shellChecked = new Set(Array.from(shellCheck.keys(), ({ path }) => path));
    const scrutinies = this.parts.map((part) => new Scrutiny(part, this.request, shellChecked));
    const onComments = scrutinies.flatMap((scrutiny) => findingsOnComments(scrutiny, suppressor, rules));
    const all = onComments.length === 0 ? heard : [...heard, ...suppressor.filter(distinct(onComments))].sort(byPlace);
    const { findings: shown, baselines } = this.baselines.apply(all, scrutinies);
    return {
      ...this.run.outcome(),
      findings: this.request.keepsDoubles ? withoutDoublesOfHidden(shown, found, rules) : shown,
      baselines,
      releases: [...this.releases],
    };
  }

  private checkApart(): ByRelease[] {
    return this.parts.map((part) => checkShare(part, 'apart'));
  }

  private merge({ targets, joint, ofText }: CheckedPart, apart: ByRelease): Finding[] {
    const results = targets.map((target, index) => ({
      target,
      findings: distinct([...(joint[index] ?? []), ...(apart[index] ?? [])]),
    }));
    const byRelease = results.map(({ findings }) => findings);
    const { keepsDoubles, rules } = this.request;
    return [
      ...(results.length === 1 ? byRelease.flat() : acrossLines(results)),
      ...(keepsDoubles ? ofText : withoutDoubles(ofText, byRelease, rules)),
    ];
  }
}

function checkShare({ targets, newest, analysis }: Part, share: Share): ByRelease {
  const salt = targets.length === 1 ? `Salt ${newest.label}` : 'Salt';
  return targets.map((target) => analysis.check(target, salt, [share]));
}

/** A fault that has been accepted must not come back under its number when the format changes. */
function withoutDoublesOfHidden(
  shown: readonly Finding[],
  found: readonly Finding[],
  rules: readonly Rule[],
): readonly Finding[] {
  const visible = new Set(shown);
  return withoutDoubles(shown, [found.filter((finding) => !visible.has(finding))], rules);
}
