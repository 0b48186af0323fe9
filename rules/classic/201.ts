import { defineRule, type Span, type WrittenText } from '@salt-lint/core';
import { isLayout, spotsOf } from './lines.ts';

function trailingBlanks({ source }: WrittenText): Span[] {
  const { text } = source;
  const spans: Span[] = [];
  for (let lineStart = 0; lineStart < text.length;) {
    const lineBreak = text.indexOf('\n', lineStart);
    const lineEnd = lineBreak === -1 ? text.length : lineBreak;
    const last = text.charCodeAt(lineEnd - 1);
    if (last <= 0x20 || last >= 0x80) {
      const line = text.slice(lineStart, text[lineEnd - 1] === '\r' ? lineEnd - 1 : lineEnd);
      const kept = line.trimEnd().length;
      if (kept < line.length) spans.push(source.span(lineStart + kept, lineStart + line.length));
    }
    lineStart = lineEnd + 1;
  }
  return spans;
}

/** What a tag prints may end in a block scalar, and with `trim_blocks` a blank is all that keeps the line break. */
function mayGuardOutput(line: string): boolean {
  const written = line.trim();
  if (written.endsWith('}}')) return written.startsWith('{{') || written.includes('indent');
  return /[%#]\}$/.test(written) && !/^\{[%#](?:(?![%#]\}).)*[%#]\}$/.test(written);
}

export default defineRule({
  id: '201',
  summary: 'A line ends in whitespace',
  severity: 'warning',
  tags: ['formatting'],
  classic: { severity: 'INFO', isStylistic: true },
  text(file, { report }) {
    for (const spot of spotsOf(file, trailingBlanks(file), ({ end }) => end)) {
      const { start, end } = spot.span;
      const isSafe =
        /^[ \t]+$/.test(file.source.text.slice(start, end)) &&
        isLayout(file, spot) &&
        (spot.place.position === 'unprinted' || !mayGuardOutput(spot.line));
      report({
        span: spot.span,
        message: 'This line ends in whitespace',
        help: 'remove it',
        fix: { edits: [{ start, end, text: '' }], unsafe: !isSafe },
      });
    }
  },
});
