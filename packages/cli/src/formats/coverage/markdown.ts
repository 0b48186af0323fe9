import type { CoverageResult } from '@salt-lint/core';
import { coverageReport } from './report.ts';
import { markdownText } from '../markdown.ts';

export function coverageMarkdown(result: CoverageResult): string {
  const { title, header, table, sections, summary } = coverageReport(result);
  const row = (cells: readonly string[]): string => `| ${cells.join(' | ')} |`;
  const lines = table.map((cells) =>
    row(cells.map(({ text, tone }) => (tone === 'bad' ? `**${markdownText(text)}**` : markdownText(text)))),
  );
  return [
    `# ${markdownText(title)}`,
    ...(lines.length > 0 ? [[row(header.map(markdownText)), row(header.map(() => '---')), ...lines].join('\n')] : []),
    ...sections.flatMap(({ heading, items }) => [
      `## ${heading}`,
      items
        .flatMap((item) => item.map((text, index) => `${index === 0 ? '' : '  '}- ${markdownText(text)}`))
        .join('\n'),
    ]),
    ...summary.map(markdownText),
  ].join('\n\n');
}
