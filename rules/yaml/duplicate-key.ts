import { defineRule, quote } from '@salt-lint/core';

export default defineRule({
  id: 'yaml/duplicate-key',
  summary: 'A key occurs twice in one mapping',
  severity: 'error',
  document({ yaml, dialect, onFailure }, { report, where, salt }) {
    for (const { first, second, merged } of yaml.duplicates) {
      const isLoop = first.key.span.start === second.key.span.start;
      const what = `Key ${quote(second.name)} ${merged ? 'comes from two merged mappings' : 'is set twice'}`;
      report({
        span: second.key.span,
        severity: dialect === 'stock' ? 'warning' : 'error',
        message: dialect === 'stock' ? `${what}; ${salt} silently keeps the last` : `${what}, so ${onFailure}`,
        help: merged
          ? 'set the key beside "<<" as well, or take it out of one of the anchors'
          : isLoop
            ? 'make the key differ in each round of the loop'
            : `remove this one or the one at ${where(first.key.span)}`,
      });
    }
  },
});
