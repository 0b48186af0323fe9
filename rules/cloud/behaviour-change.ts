import { defineRule, faultsOn, inRange, matchFaults } from '@salt-lint/core';
import { faultProblem } from './fault-problem.ts';

export default defineRule({
  id: 'cloud/behaviour-change',
  summary: 'The new release treats the same settings differently',
  severity: 'warning',
  cloudUpgrade({ before, after }, { report, salt }) {
    const entered = faultsOn(after.target.version, 'changes').filter(
      ({ releases }) => !inRange(before.target.version, releases),
    );
    for (const match of matchFaults(after, entered)) {
      // How a driver behaves is of no interest once it is gone.
      const providers = [...match.providers, ...match.machines.map(({ provider }) => provider)];
      if (providers.every((provider) => provider?.driver?.status !== 'unavailable')) report(faultProblem(match, salt));
    }
  },
});
