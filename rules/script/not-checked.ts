import { defineRule, syntaxOf } from '@salt-lint/core';

export default defineRule({
  id: 'script/not-checked',
  summary: 'A script is beyond what salt-lint can read',
  severity: 'warning',
  script(script, { report }) {
    const syntax = syntaxOf(script);
    // A template that does not parse is reported as such.
    if (syntax.kind !== 'opaque' || syntax.cause === 'template') return;
    const { source, unreadable } = script.file;
    const reasons = {
      file: unreadable ?? 'it is a binary file',
      branches: 'with all of its Jinja branches taken, it is not valid shell',
    };
    report({
      span: source.start,
      severity: unreadable !== undefined ? 'error' : syntax.cause === 'branches' ? 'info' : 'warning',
      message: `This script was not checked: ${syntax.cause === 'limit' ? syntax.reason : reasons[syntax.cause]}`,
    });
  },
});
