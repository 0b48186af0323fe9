import { defineRule } from '@salt-lint/core';
import { isLayout, lineAround, matchesIn, spotsOf } from './lines.ts';

export default defineRule({
  id: '203',
  summary: 'An SLS file has a tab',
  severity: 'warning',
  tags: ['formatting'],
  classic: { severity: 'LOW', isStylistic: true, coveredBy: ['yaml/syntax-error', 'yaml/tab-separator'] },
  text(file, { report }) {
    if (file.kind !== 'sls' || !file.mentions('\t')) return;
    for (const spot of spotsOf(file, matchesIn(file, /\t+/g), ({ end }) => end)) {
      const { start, end } = spot.span;
      const before = spot.line.slice(0, start - lineAround(file.source, start).start);
      // Only the author knows how deep an indenting tab was meant to be, and within a value a tab is data.
      const separates = /[^\s-]/.test(before) && spot.place.position !== 'text' && isLayout(file, spot);
      report({
        span: spot.span,
        message: 'This line has a tab',
        help: spot.place.position === 'quoted' ? 'write \\t, between double quotes' : 'use spaces',
        fix: separates ? { edits: [{ start, end, text: ' ' }] } : undefined,
      });
    }
  },
});
