import { relative, withoutSecrets, type FixedFile } from '@salt-lint/core';
import { structuredPatch } from 'diff';
import { printable } from '../terminal.ts';
import type { Style } from './finding-text.ts';

/** A unified diff. It applies as a patch unless a secret, which it hides, stands near a fix. */
export function diffText({ path, before, after }: FixedFile, { cwd, colours }: Style): string {
  const name = printable(relative(cwd, path));
  const { hunks } = structuredPatch(name, name, before, after, undefined, undefined, { context: 3 });
  const [oldLines, newLines] = [withoutSecrets(before).split('\n'), withoutSecrets(after).split('\n')];
  const body = hunks.flatMap(({ oldStart, oldLines: oldCount, newStart, newLines: newCount, lines }) => {
    let [oldAt, newAt] = [oldStart - 1, newStart - 1];
    const shown = lines.map((line) => {
      if (line.startsWith('-')) return colours.red(`-${visible(oldLines[oldAt++])}`);
      if (line.startsWith('+')) return colours.green(`+${visible(newLines[newAt++])}`);
      if (!line.startsWith(' ')) return line;
      newAt++;
      return ` ${visible(oldLines[oldAt++])}`;
    });
    return [colours.cyan(`@@ -${oldStart},${oldCount} +${newStart},${newCount} @@`), ...shown];
  });
  // Without a tab to end it, `patch` takes a name to end at its first blank.
  const label = name.includes(' ') ? `${name}\t` : name;
  return [colours.bold(`--- a/${label}`), colours.bold(`+++ b/${label}`), ...body].join('\n');
}

/** Tabs and the carriage return of a CRLF must stay, for the patch to apply. */
function visible(line = ''): string {
  return line.replace(/[^\t\r]+|\r(?!$)/g, printable);
}
