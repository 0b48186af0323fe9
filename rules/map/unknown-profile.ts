import { defineRule, named, quote } from '@salt-lint/core';
import { didYouMean } from '../wording.ts';

export default defineRule({
  id: 'map/unknown-profile',
  summary: 'A map names a profile that is not defined',
  severity: 'error',
  cloud(config, { report }) {
    for (const { entry, lookup, hosts } of config.maps().flatMap(({ sections }) => sections)) {
      if (lookup.found.length > 0 || (lookup.absence !== 'certain' && lookup.absence !== 'likely')) continue;
      const certain = lookup.absence === 'certain';
      const skipped =
        hosts.length > 0
          ? named(
              'host',
              hosts.map(({ name }) => name),
            )
          : 'its hosts';
      report({
        span: entry.key.span,
        severity: certain ? 'error' : 'warning',
        message: `Profile ${quote(entry.name)} is not defined${certain ? ', so' : ' in this tree; unless the Salt host has it,'} Salt does not create ${skipped}`,
        help: didYouMean(lookup.suggestion) ?? 'define it in cloud.profiles.d',
      });
    }
  },
});
