import { basename, defineRule, quote } from '@salt-lint/core';

export default defineRule({
  id: '214',
  summary: 'The name of an SLS file has a second dot',
  severity: 'warning',
  tags: ['formatting'],
  classic: { severity: 'HIGH' },
  text(file, { report }) {
    const stem = /^(.*\..*)\.sls$/i.exec(basename(file.source.path))?.[1];
    if (stem === undefined || file.isNamedAsFile()) return;
    report({
      span: file.source.start,
      message: `Salt reads a dot in an SLS name as a folder, so ${quote(stem)} does not lead to this file`,
      help: 'rename it, with "-" or "_" for the dot',
    });
  },
});
