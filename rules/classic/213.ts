import { defineRule } from '@salt-lint/core';
import { usesOf } from './functions.ts';

export default defineRule({
  id: '213',
  summary: 'cmd.wait is used where cmd.run with onchanges would do',
  severity: 'warning',
  tags: ['formatting'],
  classic: { severity: 'LOW', isStylistic: true },
  text(file, { report }) {
    for (const span of usesOf(file, 'cmd', 'wait')) {
      report({
        span,
        message: '"cmd.wait" is the older way to run a command only after a change',
        help: 'use "cmd.run", and turn each "watch" on it into "onchanges"',
      });
    }
  },
});
