import { defineRule, quoteId } from '@salt-lint/core';
import { aboutHost, anyOf } from './wording.ts';

export default defineRule({
  id: 'id/not-reproduced',
  summary: 'The ID in use is not the one that the facts give',
  severity: 'warning',
  fleet({ forecasts }, { report }) {
    for (const { host, from, before, moves } of forecasts) {
      const { currentId } = host;
      const isUnexplained = before.status === 'crashes' || moves.some(({ occasion }) => occasion === 'unexplained');
      if (currentId === null || !isUnexplained) continue;
      const detail = `runs as ${quoteId(currentId)}, but a start of Salt ${from.label} gives ${anyOf(before.candidates)} (${before.reason})`;
      report(
        aboutHost(host, {
          does: detail,
          heading: 'The ID in use is not the one that the facts give, so a mere restart may change it',
          detail,
          help: 'check its release, and whether its names, cache or settings have changed since the minion started',
        }),
      );
    }
  },
});
