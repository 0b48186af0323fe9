import { defineRule, groupBy, named, quote, stringOf } from '@salt-lint/core';

export default defineRule({
  id: 'cloud/ambiguous-provider',
  summary: 'A profile names an alias that has several drivers',
  severity: 'info',
  cloud(config, { report, target }) {
    const loaded = config.profiles().all.filter(({ dropped }) => !dropped);
    for (const [entry, profiles] of groupBy(loaded, ({ settings }) => settings.entries.get('provider'))) {
      const [first, ...others] = config.providers().byName.get(stringOf(entry.value) ?? '') ?? [];
      if (!first?.driver || others.length === 0) continue;
      const choice = target.pythons.includes(3)
        ? `the first, ${first.driver.name},`
        : 'whichever comes first in hash order';
      report({
        span: entry.value.span,
        message: `Provider ${quote(first.name)} has several drivers, and Salt takes ${choice} for ${named(
          'profile',
          profiles.map(({ name }) => name),
        )}`,
        help: 'give each driver an alias of its own',
      });
    }
  },
});
