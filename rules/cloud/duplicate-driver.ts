import { defineRule, quote } from '@salt-lint/core';
import { FATAL } from '../wording.ts';

export default defineRule({
  id: 'cloud/duplicate-driver',
  summary: 'One provider alias lists the same driver twice',
  severity: 'error',
  cloud(config, { report, where }) {
    for (const { name, driver, problems } of config.providers().all) {
      for (const problem of problems) {
        if (problem.kind !== 'duplicate-driver') continue;
        report({
          span: problem.entry.key.span,
          message: `Provider ${quote(name)} already has a ${driver?.name ?? 'like'} entry at ${where(problem.first.own.span)}, so ${problem.fatal ? FATAL : 'this one silently replaces it'}`,
          help: 'give this entry an alias of its own',
        });
      }
    }
  },
});
