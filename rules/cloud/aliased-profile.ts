import { defineRule, quote } from '@salt-lint/core';
import { FATAL } from '../wording.ts';

const OUTCOMES = { fatal: FATAL, dropped: 'Salt silently drops it', 'no-parent': 'Salt silently ignores its extends' };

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
        message: `Profile ${quote(name)} is only a YAML alias of ${original}, so ${OUTCOMES[problem.outcome]}${problem.outcome === 'dropped' ? `, and cannot create ${original} either` : ''}`,
        help: `put the alias after "<<:" on a line of its own, or extend ${original}`,
      });
    }
  },
});
