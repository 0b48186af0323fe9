import { relative, type Finding, type Span } from '@salt-lint/core';
import { printable } from '../../terminal.ts';
import { isWholeFile, lastOf, linesOf, placeText, startOf, type Report, type Setting } from './report.ts';

/** Workflow commands, from which GitHub Actions makes annotations. */
export function github({ findings, failures }: Report, { root }: Setting): string {
  return [
    ...failures.map((failure) => command('error', { title: 'salt-lint' }, printable(failure))),
    ...findings.map((finding) => annotation(finding, root)),
  ].join('\n');
}

function annotation(finding: Finding, root: string): string {
  const { rule, severity, span } = finding;
  return command(
    severity === 'info' ? 'notice' : severity,
    { file: relative(root, span.file.path), ...rangeOf(span), title: `salt-lint ${rule}` },
    // The job's log shows the message alone, so it must say where.
    `${placeText(span, root)}: [${rule}] ${linesOf(finding, root).join('\n')}`,
  );
}

function rangeOf(span: Span): Record<string, number> {
  if (isWholeFile(span)) return { line: 1 };
  const [first, last] = [startOf(span), lastOf(span)];
  // GitHub takes columns only for an annotation on one line.
  return first.line === last.line
    ? { line: first.line, endLine: last.line, col: first.column, endColumn: last.column }
    : { line: first.line, endLine: last.line };
}

function command(name: string, properties: Record<string, string | number>, message: string): string {
  const pairs = Object.entries(properties).map(
    ([key, value]) => `${key}=${String(value).replace(/[%\r\n:,]/g, encodeURIComponent)}`,
  );
  return `::${name} ${printable(pairs.join(','))}::${message.replace(/[%\r\n]/g, encodeURIComponent)}`;
}
