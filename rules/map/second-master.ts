import { defineRule, groupBy, isSet, named, quote, valueOf, type Machine, type Value } from '@salt-lint/core';

export default defineRule({
  id: 'map/second-master',
  summary: 'A map makes more than one master, and only the first is used',
  severity: 'warning',
  cloud(config, { report }) {
    const byMap = groupBy(config.machines(), ({ host }) => host?.nameSpan.file);
    for (const machines of byMap.values()) {
      const masters = machines.filter(({ settings }) => isTrue(valueOf(settings, 'make_master')));
      // Salt sorts the hosts by what they require before it picks the first.
      const waits = ({ settings }: Machine): number => Number(isSet(settings, 'requires'));
      const [first, ...others] = masters.sort((left, right) => waits(left) - waits(right));
      const second = others[0];
      if (!first || !second) continue;
      // Hosts that name their own master are not affected by which one comes first.
      const undecided = machines.some(
        (machine) => machine !== first && !valueOf(valueOf(machine.settings, 'minion'), 'master'),
      );
      report({
        span: second.host?.own.entries.get('make_master')?.key.span ?? second.nameSpan,
        severity: undecided ? 'warning' : 'info',
        message: `Only ${quote(first.name)} is built first and becomes the default master of this map; make_master is also true for ${named(
          'host',
          others.map(({ name }) => name),
        )}`,
        help: 'if that is meant, set minion.master on each host',
      });
    }
  },
});

function isTrue(value: Value | undefined): boolean {
  return value?.kind === 'boolean' && value.value;
}
