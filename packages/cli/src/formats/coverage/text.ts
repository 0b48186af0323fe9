import type { CoverageResult } from '@salt-lint/core';
import { printable } from '../../terminal.ts';
import { coverageReport, type Cell } from './report.ts';
import { wrap, type Style } from '../finding-text.ts';

export function coverageText(result: CoverageResult, { colours, width }: Style): string {
  const { title, header, table, sections, summary } = coverageReport(result);
  const paints = { good: colours.green, bad: colours.red, doubtful: colours.yellow, faint: colours.dim };
  const widths = header.map((name, column) =>
    Math.max(name.length, ...table.map((cells) => cells[column]?.text.length ?? 0)),
  );
  const line = (cells: readonly Cell[]): string =>
    cells
      .map(({ text, tone }, column) => {
        const padded = printable(text).padEnd(column === cells.length - 1 ? 0 : (widths[column] ?? 0));
        return tone ? paints[tone](padded) : padded;
      })
      .join('  ');
  const indented = (text: string, indent: number): string =>
    ' '.repeat(indent) + wrap(printable(text), indent, indent, width);
  const blocks = [
    [colours.bold(printable(title))],
    table.length > 0 ? [colours.bold(line(header.map((text) => ({ text })))), ...table.map(line)] : [],
    ...sections.map(({ heading, items }) => [
      colours.bold(heading),
      ...items.flatMap((item) => item.map((text, index) => indented(text, index === 0 ? 2 : 6))),
    ]),
    summary.map((text) => indented(text, 0)),
  ];
  return blocks.flatMap((block) => (block.length > 0 ? block.join('\n') : [])).join('\n\n');
}
