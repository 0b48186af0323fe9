import { relative, type Finding, type Span } from '@salt-lint/core';
import { withoutInlineCommands } from '../terminal.ts';

/** Fields may be added under one format number, but never removed or retyped. */
export function toJson(fields: object): string {
  return terminalSafe(JSON.stringify({ format: 1, ...fields }, null, 2));
}

/** JSON may hold these characters as they are, but a terminal or the runner of a CI job would act on them. */
export function terminalSafe(json: string): string {
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return withoutInlineCommands(json, escape('#')).replace(/[\x7F-\x9F\u2028-\u202E\u2066-\u2069]/g, escape);
}

export function filesJson(paths: readonly string[], cwd: string): string[] {
  return paths.map((path) => relative(cwd, path));
}

export function findingsJson(findings: readonly Finding[], cwd: string): object[] {
  return findings.map(({ rule, severity, span, message, help, link, cause, variety }) => {
    const end = span.file.position(span.end);
    const place = { ...placeJson(span, cwd), endLine: end.line, endColumn: end.column };
    return { rule, severity, ...place, message, help, link, variety, cause: cause && placeJson(cause, cwd) };
  });
}

export function placeJson({ file, start }: Span, cwd: string): object {
  return { file: relative(cwd, file.path), ...file.position(start) };
}
