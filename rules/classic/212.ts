import { defineRule } from '@salt-lint/core';
import { matchesIn, spotsOf } from './lines.ts';

const UNUSUAL = /[\v\f\u0085\u00A0\u1680\u180E\u2000-\u200B\u2028\u2029\u202F\u205F\u3000\uFEFF]+/g;

export default defineRule({
  id: '212',
  summary: 'A line has an unusual kind of space',
  severity: 'warning',
  tags: ['formatting'],
  classic: { severity: 'LOW', coveredBy: ['yaml/lookalike-space', 'yaml/syntax-error'] },
  text(file, { report }) {
    if (file.source.isAscii && !file.mentions('\v') && !file.mentions('\f')) return;
    for (const { span, place } of spotsOf(file, matchesIn(file, UNUSUAL))) {
      const { start, end } = span;
      const written = file.source.text.slice(start, end);
      const code = written.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0');
      const text = ' '.repeat(written.replace(/[\u180E\u200B\uFEFF]/g, '').length);
      // YAML ends a line at some of them, and only the author knows whether that was meant.
      const endsLine = /[\u0085\u2028\u2029]/.test(written);
      const isSafe = place.position === 'comment' && !place.isCaptured;
      report({
        span,
        message: `This is U+${code}, which is hard to tell from a plain space or from nothing`,
        help: text === '' ? 'remove it' : `type a plain space${endsLine ? ' or a line break' : ''}`,
        fix: endsLine ? undefined : { edits: [{ start, end, text }], unsafe: !isSafe || file.isNamedAsFile() },
      });
    }
  },
});
