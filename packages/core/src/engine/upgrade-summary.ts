import { groupBy, type Group } from '../collections.ts';
import { isHostFinding } from '../identity/host-problem.ts';
import { skewBetween, type Daemon } from '../knowledge/daemons.ts';
import type { Target } from '../knowledge/target.ts';
import { compareVersions } from '../knowledge/version.ts';
import type { Severity } from '../severity.ts';
import { count, joinWords } from '../wording/phrases.ts';
import { rank, type Finding } from './finding.ts';
import type { Rule } from './rule.ts';
import type { Difference } from './upgrade.ts';
import type { Stop } from './upgrade-route.ts';

/** Findings that have one cause and one severity. */
export interface Cause {
  readonly title: string;
  readonly severity: Severity;
  readonly findings: Group<Finding>;
}

export interface Step {
  readonly text: string;
  /** What goes wrong around this step, and what to do about it. */
  readonly cautions: readonly string[];
}

/** The findings of an upgrade, arranged for the person who has to decide on it. */
export interface UpgradeSummary {
  /** `blocked` by errors, to `review` for warnings, or `clear` as far as the files were understood. */
  readonly verdict: 'blocked' | 'review' | 'clear';
  /** The gravest first, and of those the largest. */
  readonly causes: readonly Cause[];
  readonly extensions: readonly { readonly name: string; readonly findings: number }[];
  readonly steps: readonly Step[];
  readonly betterTarget?: Stop;
  /** Findings that stand for files, or parts of them, that could not be judged. */
  readonly notAnalysed: readonly Finding[];
}

interface Move {
  readonly from: Target;
  readonly to: Target;
  readonly rules: readonly Rule[];
  readonly betterTarget?: Stop;
}

export function summarise({ findings, existing }: Difference, move: Move): UpgradeSummary {
  const rules = new Map(move.rules.map((rule) => [rule.id, rule]));
  const titleOf = (finding: Finding): string => {
    const title = isHostFinding(finding)
      ? finding.heading
      : (finding.topic ?? rules.get(finding.rule)?.summary ?? finding.rule);
    // A title that starts with a name, such as `pkg.installed`, keeps its case.
    return title.replace(/^[a-z](?=[a-z]* )/, (letter) => letter.toUpperCase());
  };
  const groups = groupBy(findings, (finding) => `${finding.severity} ${titleOf(finding)}`);
  const causes = Array.from(groups.values(), (group) => ({
    title: titleOf(group[0]),
    severity: group[0].severity,
    findings: group,
  }));
  causes.sort((a, b) => rank(b.severity) - rank(a.severity) || b.findings.length - a.findings.length);
  const extensions = Array.from(
    groupBy(findings, ({ extension }) => extension),
    ([name, group]) => ({ name, findings: group.length }),
  );
  return {
    verdict: ({ error: 'blocked', warning: 'review', info: 'clear' } as const)[causes[0]?.severity ?? 'info'],
    causes,
    extensions,
    steps: stepsOf(
      findings,
      extensions.map(({ name }) => name),
      move,
    ),
    betterTarget: move.betterTarget,
    notAnalysed: existing.filter(({ rule }) => rules.get(rule)?.marksBlindSpot),
  };
}

function stepsOf(findings: readonly Finding[], extensions: readonly string[], { from, to }: Move): Step[] {
  const direction = compareVersions(to.version, from.version);
  if (direction === 0) return [];
  const serious = findings.filter(({ severity }) => severity !== 'info');
  const inFiles = serious.filter((finding) => !isHostFinding(finding));
  const fixable = inFiles.filter(({ fix }) => fix && !fix.unsafe).length;
  const skews = skewBetween(from.version, to.version);
  const moving = (daemon: Daemon): Step => ({
    text: `Move the ${daemon}s to ${to.label}`,
    cautions: skews
      .filter((skew) => skew.daemon === daemon)
      .map(({ message, help }) => `A ${daemon} on ${to.label} ${message}: ${help}`),
  });
  const preparations = [
    inFiles.length > 0 &&
      `Deal with ${count(inFiles.length, 'finding')} in the files${fixable > 0 ? `; --fix mends ${fixable}` : ''}`,
    inFiles.length < serious.length && 'Settle the minion IDs; --plan pin prints a script that keeps them',
    extensions.length > 0 &&
      `Have ${joinWords(extensions)} ready to install with salt-pip, on each host that runs the code`,
  ];
  // A master may be newer than its minions, but not older.
  const daemons: readonly Daemon[] = direction > 0 ? ['master', 'minion'] : ['minion', 'master'];
  return [...preparations.flatMap((text) => (text ? { text, cautions: [] } : [])), ...daemons.map(moving)];
}
