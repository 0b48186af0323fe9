import type { ClassicSeverity } from '@salt-lint/core';
import { withoutInlineCommands } from '../../terminal.ts';
import { sha256 } from '../sha256.ts';
import type { Match } from './matches.ts';

const QUALITY: Readonly<Record<ClassicSeverity, string>> = {
  INFO: 'info',
  VERY_LOW: 'minor',
  LOW: 'minor',
  MEDIUM: 'major',
  HIGH: 'critical',
};

export function classicJson(matches: readonly Match[]): string {
  return matches.length === 0 ? '' : asPythonWrites(matches);
}

export function codeClimateJson(matches: readonly Match[]): string {
  if (matches.length === 0) return '';
  return asPythonWrites(
    matches.map(({ id, message, filename, linenumber, line, severity }) => ({
      description: message,
      check_name: id,
      fingerprint: sha256([id, filename, linenumber, line].join(':')),
      severity: QUALITY[severity],
      location: { path: filename, lines: { begin: linenumber } },
    })),
  );
}

/** On one line, with a space after each comma and colon, and in ASCII alone. */
function asPythonWrites(items: readonly object[]): string {
  const escape = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return withoutInlineCommands(JSON.stringify(items, null, 1), escape('#'))
    .replace(/(,?)\n */g, (_, comma: string) => (comma ? ', ' : ''))
    .replace(/[\x7F-\uFFFF]/g, escape);
}
