import { defineRule } from '@salt-lint/core';
import { aboutHost, anyOf, arrow, PIN_IT } from './wording.ts';

export default defineRule({
  id: 'id/changes-on-restart',
  summary: 'The second start of a minion gives another ID than the first',
  severity: 'error',
  fleet(fleet, { report }) {
    for (const { forecast, move } of fleet.moves()) {
      if (move.occasion !== 'restart') continue;
      const changes = move.isCertain ? 'changes' : 'may change';
      report(
        aboutHost(forecast.host, {
          does: `${changes} its ID from ${anyOf(move.from)} to ${anyOf(move.to)} on its second start, when it comes ${move.reason}`,
          heading: `The ID ${changes} on the second start: it then comes ${move.reason}`,
          detail: arrow(move),
          severity: move.isCertain ? 'error' : 'warning',
          help: PIN_IT,
        }),
      );
    }
  },
});
