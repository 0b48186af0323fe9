import { defineRule } from '@salt-lint/core';

export default defineRule({
  id: 'file/unreadable',
  summary: 'A file that Salt would read cannot be read',
  severity: 'error',
  marksBlindSpot: true,
  document({ source, unreadable }, { report, pathOf }) {
    if (unreadable === undefined) return;
    report({
      span: source.start,
      message: `${pathOf(source.path)} cannot be read, so it was not checked: ${unreadable}`,
    });
  },
});
