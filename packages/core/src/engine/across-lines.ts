import { groupBy } from '../collections.ts';
import type { Target } from '../knowledge/target.ts';
import { joinWords } from '../wording/phrases.ts';
import { identityOf, rank, type Finding } from './finding.ts';

const SET_THE_RELEASE = 'To check one release, pass --salt-version or set salt_version in .salt-lint';

/** A finding keeps its weight only if it holds on every line. */
export function acrossLines(results: readonly { target: Target; findings: readonly Finding[] }[]): Finding[] {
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
