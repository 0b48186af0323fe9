import { defineRule } from '@salt-lint/core';
import { unpadded } from './padding.ts';

export default defineRule({
  id: '202',
  summary: 'A Jinja statement has no space inside its delimiters',
  severity: 'warning',
  tags: ['formatting', 'jinja'],
  classic: { severity: 'LOW', isStylistic: true },
  text(file, { report }) {
    for (const problem of unpadded(file, 'statement')) report(problem);
  },
});
