import type { CoverageResult } from '@salt-lint/core';
import { printable } from '../terminal.ts';
import { coverageReport } from './coverage-report.ts';

export function coverageMarkdown(result: CoverageResult): string {
  const { title, header, table, sections, summary } = coverageReport(result);
  const row = (cells: readonly string[]): string => `| ${cells.join(' | ')} |`;
  const lines = table.map((cells) =>
    row(cells.map(({ text, tone }) => (tone === 'bad' ? `**${escape(text)}**` : escape(text)))),
  );
  return [
    `# ${escape(title)}`,
    ...(lines.length > 0 ? [[row(header.map(escape)), row(header.map(() => '---')), ...lines].join('\n')] : []),
    ...sections.flatMap(({ heading, items }) => [
      `## ${heading}`,
      items.flatMap((item) => item.map((text, index) => `${index === 0 ? '' : '  '}- ${escape(text)}`)).join('\n'),
    ]),
    ...summary.map(escape),
  ].join('\n\n');
}

/** Users' text must not become markup, a link or a mention. An underscore inside a word is none of those. */
function escape(text: string): string {
  return printable(text).replace(/[\\`*[\]<>|~&#!@$]|(?<![^\W_])_|_(?![^\W_])|:(?=\/\/)|(?<=www)\.|^[-+]/g, '\\$&');
}
