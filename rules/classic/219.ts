import { defineRule, quote, type Edit, type WrittenText } from '@salt-lint/core';
import { lineAround } from './lines.ts';

interface Line {
  readonly start: number;
  readonly indent: number;
  readonly text: string;
}

/** The lines after an offset that YAML will see: not blanks, comments or Jinja's statements. */
function* linesAfter({ source }: WrittenText, offset: number): Generator<Line, undefined> {
  for (let number = source.position(offset).line + 1; ; number++) {
    const { start, end } = source.lineRange(number);
    if (start >= source.text.length) return;
    const text = source.text.slice(start, end).trim();
    if (!/^(?:$|#|\{[%#].*[%#]\}$)/.test(text)) yield { start, indent: source.text.indexOf(text, start) - start, text };
  }
}

/** Moves all that belongs to the argument two columns in. */
function indenting(lines: Iterable<Line>, dashColumn: number): Edit[] {
  const edits: Edit[] = [];
  for (const { start, indent } of lines) {
    if (indent <= dashColumn) break;
    edits.push({ start, end: start, text: '  ' });
  }
  return edits;
}

export default defineRule({
  id: '219',
  summary: 'The keys of context or defaults are not indented far enough',
  severity: 'warning',
  tags: ['formatting'],
  classic: { severity: 'HIGH', coveredBy: ['yaml/syntax-error', 'state/unknown-argument'] },
  text(file, { report }) {
    const { source } = file;
    const misplaced = file.nodes(/- +(context|defaults)(?=:[ \t]*(?:#.*|\{#.*#\})?\r?$)/gm, (_, start) => {
      const next = linesAfter(file, start).next().value;
      const keyColumn = start - lineAround(source, start).start;
      return next !== undefined && next.indent <= keyColumn && /^(?!- )[^[].*?:(?:\s|$)/.test(next.text);
    });
    for (const { start, text: argument, place } of misplaced) {
      const { start: lineStart, line } = lineAround(source, start);
      const [next, dashColumn] = [linesAfter(file, start).next().value, line.indexOf('-')];
      // A list may stand in the column of its key, and then the next function of the ID does too.
      if (!next || !file.isArgument(place) || next.indent < dashColumn || next.indent === place.parent?.column) {
        continue;
      }
      const isSibling = next.indent === start - lineStart;
      const keyStart = next.start + next.indent;
      report({
        span: source.span(keyStart, keyStart + next.text.search(/:(?:\s|$)/)),
        message: `This key is not under ${quote(argument)}, which is therefore empty`,
        help: 'indent it by four spaces more than the dash',
        fix: isSibling ? { edits: indenting(linesAfter(file, start), dashColumn), unsafe: true } : undefined,
      });
    }
  },
});
