import { groupBy } from '../collections.ts';
import { identityOf, rank, type Finding } from './finding.ts';
import type { Rule } from './rule.ts';
import { Suppressor } from '../suppression/matching.ts';

/**
 * One cause gives one finding: a numbered one gives way where another rule reports the fault at least as gravely.
 * @param byRelease What the other rules find, for each release of the run. It must hold on all to keep its weight.
 */
export function withoutDoubles(
  numbered: readonly Finding[],
  byRelease: readonly (readonly Finding[])[],
  rules: readonly Rule[],
): readonly Finding[] {
  const coveredBy = new Map(rules.map(({ id, classic }) => [id, classic?.coveredBy]));
  if (!numbered.some(({ rule }) => coveredBy.get(rule))) return numbered;
  const lineOf = ({ span: { file, start } }: Finding): string => `${file.position(start).line} ${file.path}`;
  const indexes = byRelease.map((findings) => groupBy(findings, lineOf));
  const comments = new Suppressor(rules);
  return numbered.filter((finding) => {
    const covering = coveredBy.get(finding.rule);
    // A comment that silences the numbered finding would look unused without it.
    if (!covering || comments.silences(finding.rule, finding.span)) return true;
    const [first = [], ...others] = indexes.map((index) =>
      (index.get(lineOf(finding)) ?? [])
        .filter(({ rule, severity }) => covering.includes(rule) && rank(severity) >= rank(finding.severity))
        .map(identityOf),
    );
    return !first.some((identity) => others.every((each) => each.includes(identity)));
  });
}
