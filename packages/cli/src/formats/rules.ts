import type { Rule } from '@salt-lint/core';
import { paintSeverity, type Style } from './finding-text.ts';
import { toJson } from './json.ts';

export function rulesText(rules: readonly Rule[], { colours }: Style): string {
  const width = Math.max(...rules.map(({ id }) => id.length));
  const row = ({ id, severity, summary }: Rule): string =>
    `${id.padEnd(width)}  ${paintSeverity(colours, severity, severity.padEnd(7))}  ${summary}`;
  return rules.map(row).join('\n');
}

export function rulesJson(rules: readonly Rule[]): string {
  return toJson({ rules: rules.map(metadataOf) });
}

/** A rule's Markdown page for the terminal: headings stand out, and examples are indented instead of fenced. */
export function pageText({ id, severity }: Rule, page: string, { colours }: Style): string {
  const [, ...lines] = page.trimEnd().split('\n');
  let inExample = false;
  const body = lines.flatMap((line) => {
    if (line.startsWith('```')) {
      inExample = !inExample;
      return [];
    }
    if (inExample) return `    ${line.startsWith('#') ? colours.dim(line) : line}`.trimEnd();
    return line.startsWith('#') ? colours.bold(line.replace(/^#+ /, '')) : line;
  });
  return [`${colours.bold(id)} (${paintSeverity(colours, severity, severity)})`, ...body].join('\n');
}

export function pageJson(rule: Rule, page: string): string {
  return toJson({ ...metadataOf(rule), page });
}

function metadataOf({ id, severity, summary, options = {}, tags = [], classic }: Rule): object {
  const stylistic = classic?.isStylistic ?? false;
  return { id, severity, summary, options, tags, stylistic, classicSeverity: classic?.severity };
}
