import type { Rule } from '@salt-lint/core';
import type { Colours } from '../terminal.ts';
import { paintSeverity } from './text.ts';

/** A rule's Markdown page for the terminal: headings stand out, and examples are indented instead of fenced. */
export function pageText({ id, severity }: Rule, page: string, colours: Colours): string {
  let inExample = false;
  const body = page
    .trimEnd()
    .split('\n')
    .slice(1)
    .flatMap((line) => {
      if (line.startsWith('```')) {
        inExample = !inExample;
        return [];
      }
      if (inExample) return `    ${line.startsWith('#') ? colours.dim(line) : line}`.trimEnd();
      return line.startsWith('#') ? colours.bold(line.replace(/^#+ /, '')) : line;
    });
  return [`${colours.bold(id)} (${paintSeverity(colours, severity, severity)})`, ...body].join('\n');
}
