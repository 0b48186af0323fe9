import { defineRule } from '@salt-lint/core';

export default defineRule({
  id: '205',
  summary: 'A file is not named as an SLS file is',
  severity: 'warning',
  tags: ['formatting'],
  classic: { severity: 'MEDIUM' },
  text({ kind, source }, { report, configuration }) {
    const isMisspelt = kind === 'sls' && !source.path.endsWith('.sls') && !configuration.kindOf(source.path);
    if (kind !== 'unknown' && !isMisspelt) return;
    report({
      span: source.start,
      message: 'Salt finds states and pillars only in files whose names end in ".sls"',
      help: 'rename it; if it is something else, give it a kind with `kinds` in .salt-lint, or leave it out',
    });
  },
});
