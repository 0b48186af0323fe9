import { defineRule, faultsOn, matchFaults } from '@salt-lint/core';
import { faultProblem } from './fault-problem.ts';

export default defineRule<{ allow: readonly string[] }>({
  id: 'cloud/driver-constraint',
  summary: 'The settings load, but the driver cannot build the VM from them',
  severity: 'warning',
  options: {
    allow: { default: [], description: 'Constraints to leave out, by the id that the JSON report gives as variety' },
  },
  cloud(config, { report, salt, target, options }) {
    const constraints = faultsOn(target.version, 'constraints').filter(({ id }) => !options.allow.includes(id));
    for (const match of matchFaults(config, constraints)) report(faultProblem(match, salt));
  },
});
