import { defineRule, findLeaves, groupBy, named, pathName, quote, quoteSome } from '@salt-lint/core';
import { placesOf } from '../wording.ts';

export default defineRule({
  id: 'cloud/provider-named-after-driver',
  summary: "A provider has a driver's name, so its settings reach that driver's other providers",
  severity: 'warning',
  cloud(config, { report, salt }) {
    const { byName } = config.providers();
    const byNamesake = groupBy(config.machines(), ({ provider }) => {
      const namesake = byName.get(provider?.driver?.name ?? '')?.[0];
      return namesake === provider ? undefined : namesake;
    });
    for (const [namesake, machines] of byNamesake) {
      const itsValues = new Set(findLeaves(namesake.own, () => true).map(({ value }) => value));
      const leaks = machines.flatMap((machine) => {
        const inherited = new Set(
          findLeaves(machine.provider?.settings ?? namesake.own, (value) => itsValues.has(value)).map(
            ({ value }) => value,
          ),
        );
        return findLeaves(machine.settings, (value) => itsValues.has(value) && !inherited.has(value)).map(
          ({ path }) => ({ machine, path }),
        );
      });
      if (leaks.length === 0) continue;
      const providers = named(
        'provider',
        leaks.map(({ machine }) => machine.provider?.name ?? ''),
      );
      report({
        span: namesake.nameSpan,
        affects: placesOf(leaks.map(({ machine }) => machine)),
        message: `Provider ${quote(namesake.name)} has the name of a driver, so ${salt} also applies its ${quoteSome(leaks.map(({ path }) => pathName(path)))} to the VMs of ${providers}`,
        help: 'rename this provider, or set those options in the others too',
      });
    }
  },
});
