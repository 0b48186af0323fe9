import { defineRule, quoteId, type CacheFault, type Forecast, type Severity } from '@salt-lint/core';
import { aboutHost, anyOf } from './wording.ts';

const REWRITE = 'write the ID that you want, alone and as plain UTF-8, to the minion_id file, or set id';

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
      const { what, severity } = FAULTS[fault];
      const detail = outcomeOf(forecast);
      const does = `has a minion_id file that ${what}: ${detail}`;
      report(
        aboutHost(forecast.host, { does, heading: `The minion_id file ${what}`, detail, severity, help: REWRITE }),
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
