import { defineRule } from '@salt-lint/core';
import { untidyModes } from './modes.ts';

export default defineRule({
  id: '207',
  summary: 'A file mode is not in quotes',
  severity: 'warning',
  tags: ['formatting'],
  classic: { severity: 'HIGH', isStylistic: true },
  text(file, { report }) {
    for (const { span, isQuoted, help, fix } of untidyModes(file)) {
      if (isQuoted) continue;
      report({
        span,
        message: 'This file mode is not in quotes, so YAML does not keep it as it is written',
        help,
        fix,
      });
    }
  },
});
