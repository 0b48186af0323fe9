import { defineRule, describe, quote, quoteSome } from '@salt-lint/core';
import { didYouMean } from '../wording.ts';

export default defineRule({
  id: 'map/bad-provider-override',
  summary: "A host's provider is not a defined alias:driver",
  severity: 'error',
  cloud(config, { report }) {
    for (const problem of config.maps().flatMap(({ problems }) => problems)) {
      if (problem.kind !== 'provider-override') continue;
      const { host, entry, candidates, lookup } = problem;
      const fullNames = candidates.map(({ name, driver }) => `${name}:${driver?.name ?? 'DRIVER'}`);
      const help = candidates.length > 0 ? `write ${quoteSome(fullNames, 'or')}` : didYouMean(lookup?.suggestion);
      const subject = `The provider of host ${quote(host.name)}`;
      if (!lookup) {
        report({
          span: entry.value.span,
          message: `${subject} must be alias:driver, but is ${describe(entry.value)}, so salt-cloud -m crashes`,
          help,
        });
      } else if (candidates.length > 0 || lookup.absence === 'certain' || lookup.absence === 'likely') {
        const severity = candidates.length > 0 || lookup.absence === 'certain' ? 'error' : 'warning';
        report({
          span: entry.value.span,
          severity,
          message: `${subject}, ${describe(entry.value).replace('the string ', '')}, is not defined, so salt-cloud -m crashes`,
          help,
        });
      }
    }
  },
});
