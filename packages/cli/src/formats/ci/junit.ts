import { rank, type Finding } from '@salt-lint/core';
import { printable } from '../../terminal.ts';
import { byFile } from './by-file.ts';
import { linesOf, placeText, type Report, type Setting } from './report.ts';
import { xmlDocument, type Element } from './xml.ts';

interface TestCase {
  readonly name: string;
  /** Absent where it passed. */
  readonly verdict?: Element;
}

/** A suite for each file and a case for each finding. A clean file has one case, which passes. */
export function junit(report: Report, setting: Setting): string {
  const suites = byFile(report, setting.cwd).map(([path, findings]): [string, TestCase[]] => [
    path,
    findings.length === 0 ? [{ name: 'no findings' }] : findings.map((finding) => caseOf(finding, setting)),
  ]);
  const broken = report.failures.map((failure) => ({
    name: 'run',
    verdict: { name: 'error', attributes: { message: printable(failure) }, content: printable(failure) },
  }));
  if (broken.length > 0) suites.unshift(['salt-lint', broken]);
  return xmlDocument({
    name: 'testsuites',
    attributes: { name: 'salt-lint', ...totals(suites.flatMap(([, cases]) => cases)) },
    content: suites.map(([name, cases]) => suiteElement(name, cases)),
  });
}

function caseOf(finding: Finding, { cwd, failOn }: Setting): TestCase {
  const { rule, severity, span, message } = finding;
  const { line, column } = span.file.position(span.start);
  // `--fail-on never` leaves the verdict to whatever reads this report, which must still see failures.
  const fails = rank(severity) >= rank(failOn === 'never' ? 'warning' : failOn);
  return {
    name: `${rule} at ${line}:${column}`,
    verdict: {
      name: fails ? 'failure' : 'skipped',
      attributes: { type: severity, message: printable(message) },
      content: `${placeText(span, cwd)}: ${linesOf(finding, cwd).join('\n')}`,
    },
  };
}

function suiteElement(suite: string, cases: readonly TestCase[]): Element {
  const seen = new Map<string, number>();
  const content = cases.map(({ name, verdict }) => {
    // Readers keep only one of the cases that share a name.
    const number = (seen.get(name) ?? 0) + 1;
    seen.set(name, number);
    return {
      name: 'testcase',
      attributes: { name: number === 1 ? name : `${name} (${number})`, classname: suite },
      content: verdict ? [verdict] : [],
    };
  });
  return {
    name: 'testsuite',
    attributes: { name: suite, ...totals(cases), skipped: tally(cases, 'skipped') },
    content,
  };
}

function totals(cases: readonly TestCase[]): Record<string, number> {
  return { tests: cases.length, failures: tally(cases, 'failure'), errors: tally(cases, 'error') };
}

function tally(cases: readonly TestCase[], name: string): number {
  return cases.filter(({ verdict }) => verdict?.name === name).length;
}
