import { defineRule } from '@salt-lint/core';
import { aboutHost, anyOf, arrow } from './wording.ts';

export default defineRule({
  id: 'id/changes-on-rebuild',
  summary: 'Only the cache keeps an ID, so a rebuild that loses it brings another',
  severity: 'warning',
  fleet(fleet, { report }) {
    for (const { forecast, move } of fleet.moves()) {
      if (move.occasion !== 'rebuild') continue;
      // A faulty cache is better lost, and the rules on it say what follows.
      if (fleet.cacheFaults().has(forecast)) continue;
      const becomes = move.isCertain ? 'becomes' : 'may become';
      report(
        aboutHost(forecast.host, {
          does: `is ${anyOf(move.from)} only through its cache, and without it ${becomes} ${anyOf(move.to)}, ${move.reason}`,
          heading: `The ID changes if the cache is lost: it then comes ${move.reason}`,
          detail: arrow(move),
          help: 'set id in the configuration that a rebuild installs; --plan pin sets it on the running host',
        }),
      );
    }
  },
});
