import { defineRule } from '@salt-lint/core';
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
      // Outside brackets, a comma goes on with the same value.
      if (!place.isInFlow && /^[ \t]*[,}\]]/.test(file.source.text.slice(end, end + 80))) continue;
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
