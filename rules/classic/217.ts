import { defineRule } from '@salt-lint/core';
import { ARGUMENT_RULES, misspeltRequisites } from './requisites.ts';

export default defineRule({
  id: '217',
  summary: 'The requisite require is misspelt',
  severity: 'warning',
  tags: ['formatting'],
  classic: { severity: 'LOW', coveredBy: ARGUMENT_RULES },
  text(file, { report }) {
    misspeltRequisites(file, /\brequires(?:_in|_any)?(?=:)/g, 'require').forEach(report);
  },
});
