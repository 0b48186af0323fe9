import { defineRule, quote } from '@salt-lint/core';

export default defineRule({
  id: 'state/duplicate-id',
  summary: 'Two files that are applied together declare the same ID',
  severity: 'error',
  highstate({ references }, { report, where, pathOf }) {
    for (const { first, second, through } of references.conflicts()) {
      report({
        span: second.idSpan,
        affects: [first.idSpan],
        topic: 'conflicting IDs',
        message: `ID ${quote(second.id)} is also declared at ${where(first.idSpan)}, and ${pathOf(through)} brings the two together, so Salt applies no state of that run`,
        help: 'rename one and give it a "name", or change the other through "extend"',
      });
    }
  },
});
