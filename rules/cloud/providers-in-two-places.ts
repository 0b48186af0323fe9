import { defineRule } from '@salt-lint/core';
import { FATAL, placesOf } from '../wording.ts';

export default defineRule({
  id: 'cloud/providers-in-two-places',
  summary: 'The cloud file has providers, and a provider file exists too',
  severity: 'error',
  cloud(config, { report, pathOf }) {
    const { entry, conflictsWith } = config.files.providersInCloudFile ?? {};
    if (!entry || conflictsWith === undefined) return;
    report({
      span: entry.key.span,
      affects: placesOf([...config.providers().all, ...config.profiles().all]),
      message: `${config.files.globals.all.entries.has('providers') ? 'The global settings have providers' : "salt-cloud takes the master's providers for its own"} while ${pathOf(conflictsWith)} exists, so ${FATAL}`,
      help: 'move these providers to cloud.providers.d',
    });
  },
});
