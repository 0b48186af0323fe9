import { defineRule, type Span, type WrittenText } from '@salt-lint/core';
import { isLayout, spotsOf } from './lines.ts';

function trailingBlanks({ source }: WrittenText): Span[] {
  const { text } = source;
  return Array.from(text.matchAll(/[^\S\r\n](?=\r?\n|$)/g), ({ index }) => {
    let start = index;
    while (/[^\S\n]/.test(text.charAt(start - 1))) start--;
    return source.span(start, index + 1);
  });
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
