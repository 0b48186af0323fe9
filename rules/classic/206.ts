import { defineRule } from '@salt-lint/core';
import { unpadded } from './padding.ts';

export default defineRule({
  id: '206',
  summary: 'A Jinja expression has no space inside its delimiters',
  severity: 'warning',
  tags: ['formatting', 'jinja'],
  classic: { severity: 'LOW', isStylistic: true },
  text(file, { report }) {
    for (const problem of unpadded(file, 'output')) report(problem);
  },
});
