import {
  isHostFinding,
  relative,
  type Finding,
  type Outcome,
  type Rule,
  type Severity,
  type Span,
} from '@salt-lint/core';
import { printable } from '../../terminal.ts';
import { terminalSafe } from '../json.ts';

/** What a lint and an upgrade both give. An upgrade's findings are what the move brings. */
export interface Report extends Outcome {
  readonly findings: readonly Finding[];
}

export interface Setting {
  readonly cwd: string;
  /** The top of the repository, from which code hosts count paths. */
  readonly root: string;
  /** Where a path leads once its links are followed. */
  readonly realPath: (path: string) => string;
  readonly rules: readonly Rule[];
  readonly pageOf: (rule: Rule) => string | undefined;
  readonly failOn: Severity | 'never';
}

/** A finding in words, one line for each part, for formats that have no fields for the parts. */
export function linesOf(finding: Finding, base: string): string[] {
  const { message, help, link, cause } = finding;
  const hosts = isHostFinding(finding) ? finding.hosts.map(({ name }) => name).join(', ') : '';
  const notes = { hosts, cause: cause && placeText(cause, base), help, see: link };
  const lines = Object.entries(notes).flatMap(([name, text]) => (text ? `${name}: ${text}` : []));
  return [message, ...lines].map(printable);
}

export function placeText({ file, start }: Span, base: string): string {
  const { line, column } = file.position(start);
  return `${printable(relative(base, file.path))}:${line}:${column}`;
}

/** No line follows the last line break, so the end of a file is a column of its last line (SARIF, section 3.30.2). */
export function startOf({ file, start }: Span): { line: number; column: number } {
  if (start < file.text.length || !file.text.endsWith('\n')) return file.position(start);
  const { line, column } = file.position(start - 1);
  return { line, column: column + 1 };
}

/** The place of a span's last character, for formats whose ranges include their end. */
export function lastOf(span: Span): { line: number; column: number } {
  return startOf({ ...span, start: Math.max(span.start, span.end - 1) });
}

/** A span of nothing at the very start stands for the whole file. */
export function isWholeFile({ end }: Span): boolean {
  return end === 0;
}

/** Half of a surrogate pair has no form in UTF-8 or in a URI, and strict JSON parsers refuse its escape. */
export function wellFormed(text: string): string {
  return text.replace(/\p{Surrogate}/gu, '\uFFFD');
}

export function jsonDocument(content: object): string {
  const mend = (_: string, value: unknown): unknown => (typeof value === 'string' ? wellFormed(value) : value);
  return terminalSafe(JSON.stringify(content, mend, 2));
}
