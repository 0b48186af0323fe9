import { defineRule, faultsOn, matchFaults } from '@salt-lint/core';
import { faultProblem } from './fault-problem.ts';

export default defineRule({
  id: 'cloud/known-regression',
  summary: 'The settings set off a known fault of this release',
  severity: 'error',
  cloud(config, { report, salt, target }) {
    for (const match of matchFaults(config, faultsOn(target.version, 'regressions'))) report(faultProblem(match, salt));
  },
});
