import { defineRule, quote } from '@salt-lint/core';
import { FATAL } from '../wording.ts';

export default defineRule({
  id: 'cloud/aliased-profile',
  summary: 'A profile is nothing but a YAML alias of another',
  severity: 'error',
  cloud(config, { report }) {
    for (const { name, nameSpan, problem } of config.profiles().all) {
      if (problem?.kind !== 'alias-of-profile') continue;
      const original = quote(problem.original.name);
      report({
        span: nameSpan,
        message: `Profile ${quote(name)} is only a YAML alias of ${original}, so ${problem.fatal ? FATAL : 'Salt silently drops it'}`,
        help: `put the alias after "<<:" on a line of its own, or extend ${original}`,
      });
    }
  },
});
