import { cachedName, defineRule, quoteId } from '@salt-lint/core';
import { aboutHost } from './wording.ts';

export default defineRule({
  id: 'id/foreign-cache',
  summary: 'The minion_id file names another host, as one from a golden image does',
  severity: 'error',
  fleet(fleet, { report }) {
    for (const [{ host, rebuilt }, fault] of fleet.cacheFaults()) {
      if (fault !== 'foreign') continue;
      const name = cachedName(host);
      const other = fleet.hostCalled(name);
      const whose = other ? `the name of host ${quoteId(other.name)}` : 'none of its own names';
      const without = rebuilt.id === null ? '' : `; without the file it becomes ${quoteId(rebuilt.id)}`;
      report(
        aboutHost(host, {
          does: `has ${quoteId(name)} in its minion_id cache, which is ${whose}${without}`,
          heading: other
            ? 'The cache names another host, as that of a clone does'
            : "The cache holds none of the host's own names, as after a golden image or a rename",
          detail: `${quoteId(name)}${other ? `, ${whose}` : ''}${without}`,
          severity: other ? 'error' : 'warning',
          help: "if the ID is meant, set it as id; if not, remove minion_id and the minion's key from the host and from its image",
        }),
      );
    }
  },
});
