import { groupBy } from '../collections.ts';
import type { Target } from '../knowledge/target.ts';
import { joinWords } from '../wording/phrases.ts';
import { confineTo, distinct, identityOf, rank, type Finding } from './finding.ts';
import { Run, type Outcome, type Request } from './run.ts';

export interface LintRequest extends Request {
  /** Overrides `salt_version` in the configuration. */
  readonly saltVersion?: string;
}

export interface LintResult extends Outcome {
  readonly findings: readonly Finding[];
  /** The releases that the files were checked against. */
  readonly releases: readonly string[];
}

const SET_THE_RELEASE = 'To check one release, pass --salt-version or set salt_version in .salt-lint';

export function lint(request: LintRequest): LintResult {
  const run = new Run(request);
  const releases = new Set(request.saltVersion === undefined ? [] : [run.target(request.saltVersion).label]);
  const findings = run.scopes.flatMap((scope) => {
    const targets = run.targets(request.saltVersion, scope);
    const analysis = run.analyse(scope, targets);
    for (const { label } of targets) releases.add(label);
    const [only, ...others] = targets;
    if (only && others.length === 0) return analysis.check(only, `Salt ${only.label}`);
    return acrossLines(targets.map((target) => ({ target, findings: analysis.check(target, 'Salt') })));
  });
  return { ...run.outcome(), findings: confineTo(run.paths, distinct(findings)), releases: [...releases] };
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
      message: finding.message.startsWith('Salt ')
        ? finding.message.replace('Salt', salt)
        : `On ${salt}: ${finding.message}`,
      help:
        finding.help === undefined ? SET_THE_RELEASE : `${finding.help.replace(/([^?])$/, '$1.')} ${SET_THE_RELEASE}`,
    };
  });
}
