import { defineRule } from '@salt-lint/core';
import { ARGUMENT_RULES, misspeltRequisites } from './requisites.ts';

export default defineRule({
  id: '216',
  summary: 'The requisite onchanges is misspelt',
  severity: 'warning',
  tags: ['formatting'],
  classic: { severity: 'LOW', coveredBy: ARGUMENT_RULES },
  text(file, { report }) {
    misspeltRequisites(file, /\bon(?:change|_changes?)(?:_in|_any)?(?=:)/g, 'onchanges').forEach(report);
  },
});
