import { defineRule, groupBy, joinWords, missingProfileKeys, placeOfMachine, quote } from '@salt-lint/core';
import { machineNames } from '../wording.ts';
import { slipFor } from './slips.ts';

export default defineRule({
  id: 'cloud/missing-profile-key',
  summary: 'A VM lacks a setting that creating it requires, such as image or size',
  severity: 'warning',
  cloud(config, { report, salt }) {
    const lacking = config.machines().filter((machine) => {
      if (machine.profile.dropped || missingProfileKeys(machine).length === 0) return false;
      return machine.host !== undefined || !config.isCompletedElsewhere(machine.profile);
    });
    const slipOf = (machine: (typeof lacking)[number]): ReturnType<typeof slipFor> =>
      slipFor(missingProfileKeys(machine), machine.settings, machine.provider?.driver);
    for (const [span, machines] of groupBy(
      lacking,
      (machine) => slipOf(machine)?.entry.key.span ?? placeOfMachine(machine),
    )) {
      const missing = [...new Set(machines.flatMap(missingProfileKeys))];
      const slip = slipOf(machines[0]);
      report({
        span,
        // A profile may yet be completed on the command line or by a map that is kept elsewhere.
        severity: slip || machines.some(({ host }) => host) ? 'error' : 'warning',
        message: `${salt} refuses to create ${machineNames(machines)}: ${joinWords(missing)} ${missing.length === 1 ? 'is' : 'are'} not set`,
        help: slip
          ? `rename ${quote(slip.entry.name)} to ${quote(slip.meant)}`
          : `set ${missing.length === 1 ? 'it' : 'them'} in the profile, the provider or the map entry`,
      });
    }
  },
});
