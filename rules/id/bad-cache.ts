import { defineRule, quoteId, type CacheFault, type Forecast, type Severity } from '@salt-lint/core';
import { aboutHost, anyOf, REWRITE_CACHE } from './wording.ts';

const FAULTS: Readonly<Record<Exclude<CacheFault, 'foreign'>, { what: string; severity: Severity }>> = {
  empty: { what: 'is empty, so the ID is guessed again', severity: 'warning' },
  localhost: { what: 'holds a placeholder instead of a name', severity: 'warning' },
  'several-lines': { what: 'has more than one line', severity: 'warning' },
  'byte-order-mark': { what: 'starts with a byte order mark, which becomes part of the ID', severity: 'error' },
  'not-utf-8': { what: 'is not UTF-8', severity: 'error' },
};

export default defineRule({
  id: 'id/bad-cache',
  summary: 'The minion_id file is empty, holds localhost, or has stray bytes',
  severity: 'warning',
  fleet(fleet, { report }) {
    for (const [forecast, fault] of fleet.cacheFaults()) {
      if (fault === 'foreign') continue;
      // `id/minion-does-not-start` reports the crash, and names the file.
      if (fault === 'not-utf-8' && forecast.after.status === 'crashes') continue;
      const { what, severity } = FAULTS[fault];
      const detail = outcomeOf(forecast);
      const does = `has a minion_id file that ${what}: ${detail}`;
      report(
        aboutHost(forecast.host, {
          does,
          heading: `The minion_id file ${what}`,
          detail,
          severity,
          help: REWRITE_CACHE,
        }),
      );
    }
  },
});

function outcomeOf({ after, rebuilt }: Forecast): string {
  if (after.status === 'crashes') return 'the minion does not start';
  const withIt = after.candidates.length === 0 ? 'the ID cannot be told' : `the ID is ${anyOf(after.candidates)}`;
  return rebuilt.id === null || rebuilt.id === after.id
    ? withIt
    : `${withIt}, and without the file ${quoteId(rebuilt.id)}`;
}
