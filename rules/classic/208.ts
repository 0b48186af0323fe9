import { defineRule } from '@salt-lint/core';
import { untidyModes } from './modes.ts';

export default defineRule({
  id: '208',
  summary: 'A file mode has no leading zero',
  severity: 'warning',
  tags: ['formatting'],
  classic: { severity: 'LOW', isStylistic: true },
  text(file, { report }) {
    for (const { span, digits, help, fix } of untidyModes(file)) {
      if (digits.length !== 3 || digits.startsWith('0')) continue;
      report({ span, message: 'This file mode has no leading zero', help, fix });
    }
  },
});
