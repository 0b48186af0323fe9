import type { Finding } from '@salt-lint/core';
import { byFile } from './by-file.ts';
import { isWholeFile, linesOf, type Report, type Setting } from './report.ts';
import { xmlDocument, type Element } from './xml.ts';

/** The attribute is Checkstyle's own version, and linters that borrow the format all give this one. */
const VERSION = '4.3';

export function checkstyle(report: Report, { cwd }: Setting): string {
  const files = byFile(report, cwd).map(([name, findings]) => ({
    name: 'file',
    attributes: { name },
    content: findings.map((finding) => errorElement(finding, cwd)),
  }));
  return xmlDocument({ name: 'checkstyle', attributes: { version: VERSION }, content: files });
}

function errorElement(finding: Finding, cwd: string): Element {
  const { rule, severity, span } = finding;
  const { line, column } = span.file.position(span.start);
  return {
    name: 'error',
    attributes: {
      line,
      column: isWholeFile(span) ? undefined : column,
      severity,
      message: linesOf(finding, cwd).join('; '),
      source: `salt-lint.${rule}`,
    },
  };
}
