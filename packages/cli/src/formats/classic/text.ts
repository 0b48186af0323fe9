import type { LintResult } from '@salt-lint/core';
import { printable } from '../../terminal.ts';
import type { Style } from '../finding-text.ts';
import { matchesOf, type Match } from './matches.ts';

export function lintClassic({ findings }: LintResult, style: Style): string {
  return classicText(matchesOf(findings, style.cwd), style);
}

/** Four lines for each: the id and message, the place, the source line, and an empty one. */
export function classicText(matches: readonly Match[], { colours }: Style, showsSeverity = false): string {
  return matches
    .map(({ id, message, filename, linenumber, line, severity }) => {
      const labels = [id, ...(showsSeverity ? [severity] : [])].map((label) => colours.red(`[${printable(label)}]`));
      return [
        `${labels.join(' ')} ${colours.bold(colours.red(printable(message)))}`,
        `${colours.blue(printable(filename))}:${colours.cyan(linenumber)}`,
        colours.magenta(line.split('\t').map(printable).join('\t')),
        '',
      ].join('\n');
    })
    .join('\n');
}
