import { groupBy, isHostFinding, type Finding } from '@salt-lint/core';
import manifest from '../../../../../package.json' with { type: 'json' };
import { printable } from '../../terminal.ts';
import { fingerprints } from './fingerprints.ts';
import { jsonDocument, linesOf, type Report, type Setting } from './report.ts';
import { baseIds, fixesOf, locationOf, relatedLocationsOf } from './sarif-places.ts';
import { descriptorOf, LEVELS } from './sarif-rules.ts';

const SCHEMA = 'https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json';

/** A SARIF 2.1.0 log with one run. It describes the rules that have a result. */
export function sarif({ findings, notices, failures }: Report, { root, rules, pageOf }: Setting): string {
  const byRule = [...groupBy(findings, ({ rule }) => rule)].sort(([a], [b]) => (a < b ? -1 : 1));
  const indexes = new Map(byRule.map(([id], index) => [id, index]));
  const descriptors = byRule.map(([id, [{ severity }]]) => {
    const rule = rules.find((each) => each.id === id) ?? { id, severity, summary: id };
    return descriptorOf(rule, pageOf(rule));
  });
  const hashes = fingerprints(findings, root);
  const notification = (level: string) => (text: string) => ({ level, message: messageOf(printable(text)) });
  const run = {
    tool: { driver: { name: 'salt-lint', semanticVersion: manifest.version, rules: descriptors } },
    invocations: [
      {
        executionSuccessful: failures.length === 0,
        toolExecutionNotifications: [...failures.map(notification('error')), ...notices.map(notification('note'))],
      },
    ],
    originalUriBaseIds: baseIds(root),
    // Python ends a line at a lone carriage return too, which the standard's default does not.
    newlineSequences: ['\r\n', '\n', '\r'],
    columnKind: 'utf16CodeUnits',
    results: findings.map((finding) => ({
      ruleId: finding.rule,
      ruleIndex: indexes.get(finding.rule),
      ...resultOf(finding, root),
      partialFingerprints: { 'saltLint/v1': hashes.get(finding) },
    })),
  };
  return jsonDocument({ $schema: SCHEMA, version: '2.1.0', runs: [run] });
}

function resultOf(finding: Finding, root: string): object {
  return {
    level: LEVELS[finding.severity],
    message: messageOf(linesOf(finding, root).join('\n')),
    locations: [locationOf(finding.span, root)],
    relatedLocations: relatedLocationsOf(finding, root),
    fixes: fixesOf(finding, root),
    properties: isHostFinding(finding) ? { hosts: finding.hosts.map(({ name }) => name) } : undefined,
  };
}

/** Even in a plain message, `{0}` is a placeholder and `[text](target)` is a link (sections 3.11.5 and 3.11.6). */
function messageOf(text: string): object {
  const withoutLinks = text.includes('](') ? text.replace(/[\\[\]]/g, '\\$&') : text;
  return { text: withoutLinks.replace(/[{}]/g, '$&$&') };
}
