import {
  defineRule,
  groupBy,
  idSettingsInCloud,
  isScalar,
  named,
  quoteId,
  valueOf,
  type Machine,
  type Value,
} from '@salt-lint/core';
import { blockName } from '../wording.ts';

export default defineRule({
  id: 'id/shared-setting',
  summary: "An id in salt-cloud's files gives several VMs one ID",
  severity: 'error',
  cloud(config, { report }) {
    const withId = idSettingsInCloud(config).filter(({ entries }) => entries.id);
    if (withId.length === 0) return;
    const sharersOf = sharedIds(config.machines());
    for (const { entries, block } of withId) {
      const value = entries.id?.value;
      if (!block || !value || !isScalar(value) || value.text === '') continue;
      const sharers = sharersOf.get(value);
      if (!sharers && block.level === 'host') continue;
      report({
        span: value.span,
        severity: sharers ? 'error' : 'warning',
        message: sharers
          ? `The minions of ${named('host', sharers)} all get the ID ${quoteId(value.text)}, and the master keeps one key for it`
          : `Every VM made from ${blockName(block)} gets the ID ${quoteId(value.text)}, and each new key replaces the last`,
        help: "remove id, so that salt-cloud uses each VM's name",
      });
    }
  },
});

/** For each `id` that several hosts of one map end up with, their names. */
function sharedIds(machines: readonly Machine[]): Map<Value, string[]> {
  const hosts = machines.flatMap(({ host, settings }) => {
    const minion = valueOf(settings, 'minion');
    const [id, domain] = [valueOf(minion, 'id'), valueOf(minion, 'append_domain')];
    if (!host || !id || !isScalar(id) || (domain && !isScalar(domain))) return [];
    return { name: host.name, id, key: [id.text, domain?.text, host.nameSpan.file.path].join('\n') };
  });
  return new Map(
    [...groupBy(hosts, ({ key }) => key).values()].flatMap((group) => {
      const names = [...new Set(group.map(({ name }) => name))];
      return names.length > 1 ? group.map(({ id }) => [id, names] as const) : [];
    }),
  );
}
