import { isHostFinding, remember, type Finding, type Rule } from '@salt-lint/core';
import manifest from '../../../../../package.json' with { type: 'json' };
import { printable } from '../../terminal.ts';
import { fingerprints } from './fingerprints.ts';
import { jsonDocument, linesOf, placeText, type Report, type Setting } from './report.ts';
import { artifactsIn, baseIds, type Artifacts } from './sarif-artifacts.ts';
import { CAUSE_ID, fixesOf, locationOf, relatedLocationsOf } from './sarif-places.ts';
import { descriptorOf, LEVELS } from './sarif-rules.ts';

const SCHEMA = 'https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json';

/** A SARIF 2.1.0 log with one run. */
export function sarif({ findings, filesChecked, notices, failures }: Report, setting: Setting): string {
  const { root, pageOf } = setting;
  const rules = rulesToDescribe(setting.rules, findings);
  const indexes = new Map(rules.map(({ id }, index) => [id, index]));
  const hashes = fingerprints(findings, root);
  const artifactOf = artifactsIn(setting);
  const notification = (id: string, level: string) => (text: string) => ({
    descriptor: { id },
    level,
    message: { text: escaped(printable(text)) },
  });
  const results = findings.map((finding) => ({
    ruleId: finding.rule,
    ruleIndex: indexes.get(finding.rule),
    ...resultOf(finding, root, artifactOf),
    partialFingerprints: { 'saltLint/v1': hashes.get(finding) },
  }));
  const neverBegan = failures.length > 0 && filesChecked.length === 0 && findings.length === 0;
  const descriptors = rules.map((rule) => descriptorOf(rule, pageOf(rule)));
  const run = {
    tool: { driver: { name: 'salt-lint', semanticVersion: manifest.version, rules: descriptors } },
    invocations: [
      {
        executionSuccessful: failures.length === 0,
        toolExecutionNotifications: [
          ...failures.map(notification('failure', 'error')),
          ...notices.map(notification('notice', 'note')),
        ],
      },
    ],
    originalUriBaseIds: baseIds(root),
    // Python ends a line at a lone carriage return too, which the standard's default does not.
    newlineSequences: ['\r\n', '\n', '\r'],
    columnKind: 'utf16CodeUnits',
    // An empty list would say that the tree is clean (section 3.14.23).
    results: neverBegan ? undefined : results,
  };
  return jsonDocument({ version: '2.1.0', $schema: SCHEMA, runs: [run] });
}

/** Those without a result too: GitHub wants a tool's rules to be the same from one tree to the next. */
function rulesToDescribe(rules: readonly Rule[], findings: readonly Finding[]): Rule[] {
  const byId = new Map(rules.map((rule) => [rule.id, rule]));
  for (const { rule: id, severity } of findings) remember(byId, id, () => ({ id, severity, summary: id }));
  return [...byId.values()].sort((a, b) => (a.id < b.id ? -1 : 1));
}

function resultOf(finding: Finding, root: string, artifactOf: Artifacts): object {
  return {
    level: LEVELS[finding.severity],
    message: { text: textOf(finding, root) },
    locations: [locationOf(finding.span, artifactOf)],
    relatedLocations: relatedLocationsOf(finding, artifactOf),
    fixes: fixesOf(finding, artifactOf),
    properties: isHostFinding(finding) ? { hosts: finding.hosts.map(({ name }) => name) } : undefined,
  };
}

/** GitHub shows a related location only where the message links to it. */
function textOf(finding: Finding, root: string): string {
  const cause = finding.cause && placeText(finding.cause, root);
  return linesOf(finding, root)
    .map((line) =>
      cause && line === `cause: ${cause}` ? `cause: [${escaped(cause, true)}](${CAUSE_ID})` : escaped(line),
    )
    .join('\n');
}

/** Even in a plain message, `{0}` is a placeholder and `[text](target)` is a link (sections 3.11.5 and 3.11.6). */
function escaped(text: string, escapesBrackets = text.includes('](')): string {
  return (escapesBrackets ? text.replace(/[\\[\]]/g, '\\$&') : text).replace(/[{}]/g, '$&$&');
}
