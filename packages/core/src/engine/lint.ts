import { Baselines, type BaselineRequest, type BaselineUse } from '../baseline/baselines.ts';
import { withoutDoubles } from './doubles.ts';
import { groupBy, lazy } from '../collections.ts';
import { newestOf, type Target } from '../knowledge/target.ts';
import { scriptsOf } from '../scripts/model.ts';
import { findingsOnComments } from '../suppression/comments.ts';
import { Suppressor } from '../suppression/matching.ts';
import { joinWords } from '../wording/phrases.ts';
import { byPlace, confineTo, distinct, identityOf, rank, type Finding } from './finding.ts';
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

const SET_THE_RELEASE = 'To check one release, pass --salt-version or set salt_version in .salt-lint';

export function lint(request: LintRequest): LintResult {
  return new LintRun(request).result();
}

/** A lint in steps, so that the caller can have ShellCheck at work while the rules run. */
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
      const scripts = scriptsOf({ project: analysis.project, scope, newest, notify: run.notify }, analysis.cloud);
      return { scope, targets, newest, analysis, scriptChecks: new ScriptChecks(request, analysis, scripts) };
    });
  }

  readonly shellCheckJobs = lazy((): readonly ShellCheckJob[] =>
    this.parts.flatMap(({ scriptChecks }) => scriptChecks.planShellCheck()),
  );

  /** Does the work that needs no other program. `result` does it too, if it is still to be done. */
  readonly runRules = lazy((): readonly Finding[] =>
    this.parts.flatMap(({ targets, newest, analysis }) => {
      const salt = targets.length === 1 ? `Salt ${newest.label}` : 'Salt';
      const results = targets.map((target) => ({ target, findings: analysis.check(target, salt) }));
      const byRelease = results.map(({ findings }) => findings);
      const { keepsDoubles, rules } = this.request;
      const ofText = keepsDoubles ? analysis.checkText() : withoutDoubles(analysis.checkText(), byRelease, rules);
      return [...(results.length === 1 ? byRelease.flat() : acrossLines(results)), ...ofText];
    }),
  );

  result(shellCheck: ShellCheckResults = new Map()): LintResult {
    const findings = [
      ...this.runRules(),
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

/** A finding keeps its weight only if it holds on every line. */
function acrossLines(results: readonly { target: Target; findings: readonly Finding[] }[]): Finding[] {
  const tagged = results.flatMap(({ target, findings }) => findings.map((finding) => ({ line: target.line, finding })));
  return Array.from(groupBy(tagged, ({ finding }) => identityOf(finding)).values(), (group) => {
    const { finding } = group.reduce((mildest, each) =>
      rank(each.finding.severity) <= rank(mildest.finding.severity) ? each : mildest,
    );
    if (group.length === results.length) return finding;
    const salt = `Salt ${joinWords(
      group.map(({ line }) => line),
      'or',
    )}`;
    return {
      ...finding,
      severity: 'info',
      // What mends it on one line may break it on another.
      fix: undefined,
      message: finding.message.startsWith('Salt ')
        ? finding.message.replace('Salt', salt)
        : `On ${salt}: ${finding.message}`,
      help:
        finding.help === undefined ? SET_THE_RELEASE : `${finding.help.replace(/([^?])$/, '$1.')} ${SET_THE_RELEASE}`,
    };
  });
}
