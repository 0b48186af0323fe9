import data from '../../../data/scripts/shellcheck.json' with { type: 'json' };
import type { ShellDialect } from '../recognise.ts';

const LEVELS = ['style', 'info', 'warning', 'error'] as const;
export type ShellCheckLevel = (typeof LEVELS)[number];

/** One item of ShellCheck's `json1` format. Columns count code points from 1, and a tab is one. */
export interface ShellCheckComment {
  readonly line: number;
  readonly column: number;
  readonly endLine: number;
  readonly endColumn: number;
  readonly level: ShellCheckLevel;
  readonly code: number;
  readonly message: string;
}

/** Makes ShellCheck read standard input and nothing else, so that the text and these decide its answer. */
export function shellCheckArguments(dialect: ShellDialect): string[] {
  const excluded = data.excluded.flatMap(({ codes }) => codes);
  return ['--norc', '--format=json1', `--shell=${dialect}`, `--exclude=${excluded.join()}`, '-'];
}

/** Undefined unless all of the output is a `json1` report. */
export function parseShellCheckOutput(output: string): ShellCheckComment[] | undefined {
  let comments: unknown;
  try {
    ({ comments } = JSON.parse(output) as { comments?: unknown });
  } catch {
    return undefined;
  }
  if (!Array.isArray(comments) || !comments.every(isComment)) return undefined;
  return comments.map(({ line, column, endLine, endColumn, level, code, message }) => {
    return { line, column, endLine, endColumn, level, code, message };
  });
}

function isComment(item: unknown): item is ShellCheckComment {
  if (typeof item !== 'object' || item === null) return false;
  const { line, column, endLine, endColumn, level, code, message } = item as Record<string, unknown>;
  return (
    [line, column, endLine, endColumn, code].every((number) => Number.isInteger(number) && Number(number) > 0) &&
    LEVELS.some((each) => each === level) &&
    typeof message === 'string'
  );
}
