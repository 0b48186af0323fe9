import { defineRule, type Span } from '@salt-lint/core';
import { untidyModes } from './modes.ts';

export default defineRule({
  id: '210',
  summary: 'A number with a leading zero is not in quotes',
  severity: 'warning',
  tags: ['formatting'],
  classic: { severity: 'HIGH' },
  text(file, { report }) {
    const numbers = file.nodes(/[ \t[,](0\d+)(?=[ \t]*(?:\r?$|[,}\]]|\{#)|[ \t]+#)/gm);
    const modes = new Map(numbers.length > 0 ? untidyModes(file).map(({ span, fix }) => [span.start, fix]) : []);
    for (const { start, end, text, place } of numbers) {
      // Under no key and no dash, it is a piece of a document that is all one text.
      if (!place.parent && !place.isItem && !place.isCaptured) continue;
      // Outside brackets, a comma goes on with the same value.
      if (!place.isInFlow && /^[ \t]*[,}\]]/.test(file.source.text.slice(end, end + 80))) continue;
      if (!place.isInFlow && goesOnBelow(file.source, start, place.parent?.column)) continue;
      const isNumber = !/[89]/.test(text);
      report({
        span: file.source.span(start, end),
        message: isNumber
          ? 'Salt reads this as a number and drops its leading zero, where other YAML readers take it for octal'
          : 'This stays text only because it has an 8 or a 9; with other digits Salt would drop its leading zero',
        help: 'put it in quotes, or remove the zero',
        fix: modes.get(start) ?? { edits: [{ start, end, text: `'${text}'` }], unsafe: isNumber || place.isCaptured },
      });
    }
  },
});

/** A line that is indented beyond the value's key or dash is more of the same text. */
function goesOnBelow(source: Span['file'], start: number, keyColumn = -1): boolean {
  const line = source.lineRange(source.position(start).line);
  const before = source.text.slice(line.start, start);
  const ownerColumn = /^[ -]*- +$/.test(before) ? before.lastIndexOf('-') : keyColumn;
  const indent = /^\s*\n( *)[^\s#{]/.exec(source.text.slice(line.end, line.end + 1000))?.[1];
  return ownerColumn >= 0 && indent !== undefined && indent.length > ownerColumn;
}
