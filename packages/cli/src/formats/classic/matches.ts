import {
  familyOf,
  relative,
  remember,
  secretsWithin,
  withoutSecrets,
  type ClassicSeverity,
  type Finding,
  type Severity,
  type Span,
} from '@salt-lint/core';
import { rules } from '@salt-lint/rules';

/** A finding as the Python salt-lint has it. The fields are those of `--json`, in its order. */
export interface Match {
  readonly id: string;
  readonly message: string;
  readonly filename: string;
  readonly linenumber: number;
  readonly line: string;
  readonly severity: ClassicSeverity;
}

/** Gives an absolute path the spelling that it had on the command line. */
export type Spelling = (path: string) => string | undefined;

const LEVELS: Readonly<Record<Severity, ClassicSeverity>> = { error: 'HIGH', warning: 'MEDIUM', info: 'INFO' };

/** By file, line and id. With no columns to tell them apart, a numbered rule's findings on one line count as one. */
export function matchesOf(findings: readonly Finding[], cwd: string, spell?: Spelling): Match[] {
  const levels = new Map(rules.map(({ id, classic }) => [id, classic?.severity]));
  const names = new Map<string, string>();
  const hidden = new Map<Span['file'], string[]>();
  const lineOf = (file: Span['file'], number: number): string => {
    const { start, end } = file.lineRange(number);
    if (secretsWithin(file.span(start, end)).length === 0) return file.text.slice(start, end);
    return remember(hidden, file, () => withoutSecrets(file.text).split(/\r?\n/))[number - 1] ?? '';
  };
  const matches = new Map<string, Match>();
  for (const { rule: id, message, severity, span } of findings) {
    const { file, start } = span;
    const { line: linenumber } = file.position(start);
    const filename = remember(names, file.path, () => spell?.(file.path) ?? relative(cwd, file.path));
    remember(matches, `${id} ${linenumber} ${file.path} ${familyOf(id) === 'classic' ? '' : message}`, () => ({
      id,
      message,
      filename,
      linenumber,
      line: lineOf(file, linenumber),
      severity: levels.get(id) ?? LEVELS[severity],
    }));
  }
  const compare = (left: string, right: string): number => Number(left > right) - Number(left < right);
  return [...matches.values()].sort(
    (a, b) => compare(a.filename, b.filename) || a.linenumber - b.linenumber || compare(a.id, b.id),
  );
}
