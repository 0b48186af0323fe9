import { defineRule, groupBy, holdsFor, isStandIn, named, placeKey, vmNameRules } from '@salt-lint/core';

export default defineRule({
  id: 'map/invalid-host-name',
  summary: 'The driver or the cloud rejects the name of a VM',
  severity: 'error',
  cloud(config, { report }) {
    const hosts = config.machines().flatMap((machine) => {
      const name = machine.host?.vmName;
      return name?.kind === 'string' && !isStandIn(name) ? { ...machine, name: name.value, nameSpan: name.span } : [];
    });
    for (const [driver, machines] of groupBy(hosts, ({ provider }) => provider?.driver)) {
      if (!driver.facts) continue;
      for (const { pattern, when, expected, severity, source } of vmNameRules(driver.name, driver.factsVersion)) {
        const valid = new RegExp(pattern);
        const rejected = machines.filter(
          (machine) => !valid.test(machine.name) && (!when || holdsFor(when, machine, config)),
        );
        // The hosts of a loop share one place in the map.
        for (const group of groupBy(rejected, ({ nameSpan }) => placeKey(nameSpan)).values()) {
          const who = severity === 'error' ? `The ${driver.name} driver` : `The cloud behind the ${driver.name} driver`;
          report({
            span: group[0].nameSpan,
            severity,
            link: source,
            message: `${who} rejects the name of ${named(
              'host',
              group.map(({ name }) => name),
            )}`,
            help: `use ${expected}`,
          });
        }
      }
    }
  },
});
