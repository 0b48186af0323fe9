import { defineRule, quote, RENAMED_OVERRIDES } from '@salt-lint/core';

export default defineRule({
  id: 'cloud/deprecated-key',
  summary: 'A key still works, but Salt warns about it',
  severity: 'info',
  cloud(config, { report, salt }) {
    for (const { driverEntry } of config.behaviour.readsDriverKey ? config.providers().all : []) {
      if (driverEntry?.name !== 'provider') continue;
      report({
        span: driverEntry.key.span,
        message: `${salt} warns when a provider names its driver with "provider", and from 2017.7.0 discards such a provider`,
        help: 'rename the key to "driver"',
      });
    }
    for (const { own } of config.maps().flatMap(({ hosts }) => hosts)) {
      for (const [old, name] of RENAMED_OVERRIDES) {
        const span = own.entries.get(old)?.key.span;
        if (span) {
          report({ span, message: `Salt warns that ${old} is an old name`, help: `rename it to ${quote(name)}` });
        }
      }
    }
  },
});
