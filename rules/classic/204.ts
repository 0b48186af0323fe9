import { defineRule, type Span, type WrittenText } from '@salt-lint/core';
import { firstOnEachLine, lineAround, spotsOf } from './lines.ts';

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
    const line = end - start > LIMIT ? lineAround(source, start).line : '';
    if (line !== '' && lengthOf(line) > LIMIT) {
      const allowed = /^[^]{160}/u.exec(line)?.[0] ?? '';
      yield source.span(start + allowed.length, start + line.length);
    }
    start = end + 1;
  }
}

/** Whether indentation alone puts any of some ascending spans in a block scalar. Most files need no closer reading. */
function mayLieInBlock({ source }: WrittenText, spans: readonly Span[]): boolean {
  let next = 0;
  let blockEnd = 0;
  for (const { index } of source.text.matchAll(/[|>][-+\d]*[ \t]*(?:#|\{[%#]|\r?$)/gm)) {
    if (index < blockEnd) continue;
    const { start, line } = lineAround(source, index);
    const shallower = new RegExp(`\\n {0,${line.search(/[^ ]/)}}[^\\s{]`, 'g');
    shallower.lastIndex = start;
    blockEnd = shallower.exec(source.text)?.index ?? Infinity;
    while ((spans[next]?.start ?? Infinity) < index) next++;
    if ((spans[next]?.start ?? Infinity) < blockEnd) return true;
  }
  return false;
}

export default defineRule({
  id: '204',
  summary: 'A line is longer than 160 characters',
  severity: 'warning',
  tags: ['formatting'],
  classic: { severity: 'VERY_LOW', isStylistic: true },
  text(file, { report }) {
    const firstMark = (span: Span): number => {
      const { start, line } = lineAround(file.source, span.start);
      return start + Math.max(0, line.search(/\S/));
    };
    const spans = [...excesses(file)];
    if (spans.length === 0) return;
    const spots =
      file.isYaml && mayLieInBlock(file, spans) ? spotsOf(file, spans, firstMark) : firstOnEachLine(file, spans);
    for (const { span, line } of spots) {
      report({ span, message: `This line has ${lengthOf(line)} characters, where ${LIMIT} is the limit` });
    }
  },
});
