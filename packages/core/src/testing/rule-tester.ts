import assert from 'node:assert/strict';
import { groupBy } from '../collections.ts';
import type { Severity } from '../severity.ts';
import { applyFixes } from '../source/edits.ts';
import type { Finding } from '../engine/finding.ts';
import { lint } from '../engine/lint.ts';
import type { Rule } from '../engine/rule.ts';
import type { Request } from '../engine/run.ts';
import { upgrade } from '../engine/upgrade.ts';
import type { Python } from '../knowledge/target.ts';
import { UNKNOWN_TEXT } from '../syntax/jinja/index.ts';
import { join, relative } from '../workspace/paths.ts';
import { memoryFileSystem, type Files } from './memory-file-system.ts';

export interface Scenario {
  readonly files: Files;
  /** Defaults to 3006.8; null names no release. */
  readonly version?: string | null;
  /** Makes it an upgrade from this release to `version`. */
  readonly from?: string;
  readonly python?: Python;
  /** Defaults to the whole tree. */
  readonly paths?: readonly string[];
  /** Rules that run too, for a rule that is about others. Their findings are left out. */
  readonly alongside?: readonly Rule[];
}

export interface ExpectedFinding {
  /** `path:line` or `path:line:column`. */
  readonly at: string;
  /** Defaults to the rule's own. */
  readonly severity?: Severity;
  /** A part of the message. */
  readonly message: string;
  /** A part of the help. */
  readonly help?: string;
}

export interface InvalidCase extends Scenario {
  readonly findings: readonly ExpectedFinding[];
  /** Each file that the findings' fixes change, as it is afterwards. Needed whenever there are fixes. */
  readonly fixed?: Readonly<Record<string, string>>;
}

export interface RuleCases {
  /** By name: trees on which the rule must stay silent. */
  readonly valid: Readonly<Record<string, Scenario>>;
  /** By name: trees with every finding that the rule must give, in order. */
  readonly invalid: Readonly<Record<string, InvalidCase>>;
}

const ROOT = '/tree';

const STILL_PARSES: Rule = {
  id: 'test/still-parses',
  summary: 'A fix broke its file',
  severity: 'error',
  document({ yaml, errorConfidence, templateProblems }, { report }) {
    const error =
      templateProblems.find(({ kind }) => kind === 'syntax') ??
      (errorConfidence === 'doubtful' ? undefined : yaml.error);
    if (error) report({ span: error.span, message: error.message });
  },
};

export function requestFor(rules: readonly Rule[], { files, python, paths = ['.'] }: Scenario): Request {
  return {
    fileSystem: memoryFileSystem(ROOT, files),
    rules,
    cwd: ROOT,
    paths: paths.map((path) => join(ROOT, path)),
    python,
  };
}

/** Fails unless the run went through, read something, and worded its findings properly. */
export function findingsOf(rules: readonly Rule[], scenario: Scenario): readonly Finding[] {
  const { version = '3006.8', from, alongside = [] } = scenario;
  const request = requestFor([...rules, ...alongside], scenario);
  const result =
    from === undefined
      ? lint({ ...request, saltVersion: version ?? undefined })
      : upgrade({ ...request, from, to: version ?? '3008' });
  assert.deepEqual(result.failures, []);
  assert.notEqual(result.filesChecked.length, 0, 'no file of the scenario was recognised');
  const findings = result.findings.filter(({ rule }) => !alongside.some(({ id }) => id === rule));
  findings.forEach(assertWellFormed);
  return findings;
}

export function placeOf({ span: { file, start } }: Finding): string {
  const { line, column } = file.position(start);
  return `${relative(ROOT, file.path)}:${line}:${column}`;
}

/**
 * Makes a tester for any framework's `it`. Each case also runs with CRLF and a byte order mark, and must give the
 * same findings at the same places.
 */
export function ruleTester(it: (name: string, body: () => void) => unknown): (rule: Rule, cases: RuleCases) => void {
  return (rule, { valid, invalid }) => {
    assert.ok(Object.keys(valid).length > 0 && Object.keys(invalid).length > 0, 'a rule needs valid and invalid cases');
    for (const [name, scenario] of Object.entries(valid)) {
      it(`accepts ${name}`, () => {
        check(rule, scenario, []);
      });
    }
    for (const [name, scenario] of Object.entries(invalid)) {
      it(`reports ${name}`, () => {
        assert.notEqual(scenario.findings.length, 0, 'an invalid case needs findings');
        check(rule, scenario, scenario.findings);
        checkFixes(rule, scenario);
      });
    }
  };
}

function check(rule: Rule, scenario: Scenario, expected: readonly ExpectedFinding[]): void {
  const savedOnWindows = Object.entries(scenario.files).map(
    ([path, content]) =>
      [path, typeof content === 'string' ? `\uFEFF${content.replaceAll('\n', '\r\n')}` : content] as const,
  );
  for (const files of [scenario.files, Object.fromEntries(savedOnWindows)]) {
    const actual = findingsOf([rule], { ...scenario, files }).map((finding, index) =>
      summarise(finding, expected[index]),
    );
    assert.deepEqual(
      actual,
      expected.map((each) => ({ severity: rule.severity, ...each })),
    );
  }
}

/** The fixes must give just the expected text, which must still parse and leave nothing to fix. */
function checkFixes(rule: Rule, scenario: InvalidCase): void {
  const fixable = groupBy(findingsOf([rule], scenario), ({ fix, span }) => fix && span.file);
  const fixed = Object.fromEntries(
    Array.from(fixable, ([file, findings]) => [
      relative(ROOT, file.path),
      applyFixes(
        file.text,
        findings.flatMap(({ fix }) => fix ?? []),
      ).text,
    ]),
  );
  assert.deepEqual(fixed, scenario.fixed ?? {});
  if (fixable.size === 0) return;
  const remaining = findingsOf([rule, STILL_PARSES], { ...scenario, files: { ...scenario.files, ...fixed } });
  assert.deepEqual(
    remaining.filter((finding) => finding.fix ?? finding.rule === STILL_PARSES.id).map(({ message }) => message),
    [],
  );
}

/** The finding, cut down to the expectation wherever it meets it, so that a failure shows the full text. */
function summarise(finding: Finding, wanted: ExpectedFinding | undefined): ExpectedFinding {
  const narrow = (text: string, part: string | undefined): string => (part && text.includes(part) ? part : text);
  const place = placeOf(finding);
  return {
    at: wanted && place.startsWith(`${wanted.at}:`) ? wanted.at : place,
    severity: finding.severity,
    message: narrow(finding.message, wanted?.message),
    ...(wanted?.help === undefined ? {} : { help: narrow(finding.help ?? '', wanted.help) }),
  };
}

function assertWellFormed({ rule, message, help, span }: Finding): void {
  assert.ok(
    span.start >= 0 && span.start <= span.end && span.end <= span.file.text.length,
    `${rule} points outside its file`,
  );
  // How a user words a finding is their own affair.
  if (rule.startsWith('custom/')) return;
  for (const text of [message, help ?? 'none']) {
    const slip = new RegExp(
      `^$|^\\s|[\\s.]$|  |\\n|undefined(?! )|\\[object|NaN|\\{(?:subject|setting)\\}|${UNKNOWN_TEXT}`,
    );
    assert.doesNotMatch(text, slip, `${rule} words a finding badly: ${text}`);
  }
}
