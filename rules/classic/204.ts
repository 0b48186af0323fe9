import { defineRule, type Span, type WrittenText } from '@salt-lint/core';
import { lineAround, spotsOf } from './lines.ts';

const LIMIT = 160;

/** Characters are counted as code points. */
function lengthOf(line: string): number {
  return line.length - (line.match(/[\uDC00-\uDFFF]/g)?.length ?? 0);
}

/** The part of each line that is over the limit. */
function* excesses({ source }: WrittenText): Iterable<Span> {
  const { text } = source;
  for (let start = 0; start < text.length;) {
    const lineBreak = text.indexOf('\n', start);
    const end = lineBreak === -1 ? text.length : lineBreak;
    const line = end - start > LIMIT ? lineAround(text, start).line : '';
    if (line !== '' && lengthOf(line) > LIMIT) {
      const allowed = /^[^]{160}/u.exec(line)?.[0] ?? '';
      yield source.span(start + allowed.length, start + line.length);
    }
    start = end + 1;
  }
}

export default defineRule({
  id: '204',
  summary: 'A line is longer than 160 characters',
  severity: 'warning',
  tags: ['formatting'],
  classic: { severity: 'VERY_LOW', isStylistic: true },
  text(file, { report }) {
    const firstMark = (span: Span): number => {
      const { start, line } = lineAround(file.source.text, span.start);
      return start + Math.max(0, line.search(/\S/));
    };
    for (const { span, line } of spotsOf(file, excesses(file), firstMark)) {
      report({ span, message: `This line has ${lengthOf(line)} characters, where ${LIMIT} is the limit` });
    }
  },
});
