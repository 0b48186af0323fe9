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
      message: `The global settings have providers while ${pathOf(conflictsWith)} exists, so ${FATAL}`,
      help: 'move these providers to cloud.providers.d',
    });
  },
});
