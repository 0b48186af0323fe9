import { defineRule, quote, RENAMED_OVERRIDES } from '@salt-lint/core';
import { renameKey } from '../fixes.ts';

export default defineRule({
  id: 'cloud/deprecated-key',
  summary: 'A key still works, but Salt warns about it',
  severity: 'info',
  cloud(config, { report, salt }) {
    for (const { driverEntry, own } of config.behaviour.readsDriverKey ? config.providers().all : []) {
      if (driverEntry?.name !== 'provider') continue;
      report({
        span: driverEntry.key.span,
        fix: own.entries.has('driver') ? undefined : renameKey(driverEntry, 'driver'),
        message: `${salt} warns when a provider names its driver with "provider", and from 2017.7.0 discards such a provider`,
        help: 'rename the key to "driver"',
      });
    }
    for (const { own } of config.maps().flatMap(({ hosts }) => hosts)) {
      for (const [old, name] of RENAMED_OVERRIDES) {
        const entry = own.entries.get(old);
        if (!entry) continue;
        const fix = own.entries.has(name) ? undefined : renameKey(entry, name);
        report({
          span: entry.key.span,
          fix,
          message: `Salt warns that ${old} is an old name`,
          help: `rename it to ${quote(name)}`,
        });
      }
    }
  },
});
