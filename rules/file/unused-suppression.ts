import { defineRule, joinWords } from '@salt-lint/core';

export default defineRule({
  id: 'file/unused-suppression',
  summary: 'A suppression comment has nothing to suppress',
  severity: 'warning',
  suppressions({ unused }, { report }) {
    for (const { verb, names, span, fix } of unused) {
      const rules = joinWords(names, 'or');
      if (verb === 'enable') {
        const message = `This comment enables ${rules || 'all rules'}, but no "disable" above it turns ${names.length === 1 ? 'that' : 'them'} off`;
        report({ span, message, help: 'remove it', fix });
      } else if (verb === 'noqa') {
        const help = 'remove it, unless the Python salt-lint also checks this file';
        const message = `This "noqa" is for ${rules}, which finds nothing here`;
        report({ span, severity: 'info', message, help, fix: fix && { ...fix, unsafe: true } });
      } else {
        const where = {
          'disable-line': 'on this line',
          'disable-next-line': 'on the next line',
          disable: 'in this block',
          'disable-file': 'in this file',
        }[verb];
        report({ span, message: `There is no finding of ${rules} to suppress ${where}`, help: 'remove it', fix });
      }
    }
  },
});
