import { groupBy, rank, type Finding, type Rule } from '@salt-lint/core';

/** Takes out the numbered findings that a run kept for a classic format, though another rule reports the same fault. */
export function withoutKeptDoubles(findings: readonly Finding[], rules: readonly Rule[]): Finding[] {
  const coveredBy = new Map(rules.map(({ id, classic }) => [id, classic?.coveredBy]));
  const lineOf = ({ span: { file, start } }: Finding): string => `${file.position(start).line} ${file.path}`;
  const byLine = groupBy(findings, lineOf);
  return findings.filter((finding) => {
    const covering = coveredBy.get(finding.rule);
    const covers = ({ rule, severity }: Finding): boolean =>
      covering?.includes(rule) === true && rank(severity) >= rank(finding.severity);
    return !covering || !byLine.get(lineOf(finding))?.some(covers);
  });
}
