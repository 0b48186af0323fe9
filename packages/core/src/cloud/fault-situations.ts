import type { Condition, Fact } from '../knowledge/faults.ts';
import type { Entry, Mapping } from '../syntax/yaml/value.ts';
import { holds, type Situation, type Truth } from './conditions.ts';
import type { CloudConfig } from './config.ts';
import { lostKeys } from './config-reader.ts';
import { deploys, type Machine } from './machines.ts';
import type { Provider } from './providers.ts';

/** Whether a condition is certain to hold for a VM, or for it with other `settings`. */
export function holdsFor(
  condition: Condition,
  machine: Machine,
  config: CloudConfig,
  settings = machine.settings,
): boolean {
  const levels = {
    effective: settings,
    provider: machine.provider?.settings,
    profile: machine.profile.settings,
    global: config.files.globals.all,
  };
  return (
    holds(condition, { settings: (level) => levels[level], fact: (name) => factOf(name, machine, config) }) === true
  );
}

/** What all VMs of a provider agree on. A condition that is false of this is true of none of them. */
export function commonSituation([first, ...others]: readonly [Machine, ...Machine[]], config: CloudConfig): Situation {
  const seen = new Map(Array.from(first.settings.entries, ([name, entry]) => [name, { entry, times: 1 }]));
  for (const { settings } of others) {
    settings.entries.forEach((entry, name) => {
      const record = seen.get(name);
      if (!record) seen.set(name, { entry, times: 0 });
      else if (record.entry === entry) record.times++;
    });
  }
  const agreed = [...seen].filter(([, { times }]) => times > others.length);
  const entries = new Map(agreed.map(([name, { entry }]) => [name, entry]));
  const situation = providerSituation(first.provider, config, { ...first.settings, entries, open: false });
  return { ...situation, varies: (setting) => seen.has(setting) && !entries.has(setting) };
}

export function providerSituation(
  provider: Provider | undefined,
  config: CloudConfig,
  effective: Mapping | undefined = provider?.settings,
): Situation {
  const levels = { effective, provider: provider?.settings, profile: undefined, global: config.files.globals.all };
  return { settings: (level) => levels[level], fact: () => undefined };
}

export function globalSituation({ files, setup }: CloudConfig): Situation {
  const { main, all } = files.globals;
  const mainFile = setup.loose ? undefined : files.reader.documents.find(({ source }) => source === main.span.file);
  const onlyComments = mainFile?.loaded === true && !main.open && main.entries.size === 0;
  return {
    settings: (level) => (level === 'global' || level === 'effective' ? all : undefined),
    fact: (name) => (name === 'cloudFileOnlyComments' ? onlyComments : undefined),
  };
}

function factOf(fact: Fact, machine: Machine, config: CloudConfig): Truth {
  switch (fact) {
    case 'deploys':
      return deploys(machine);
    case 'createdFromProfile':
      return !machine.host;
    case 'createdFromMap':
      return machine.host !== undefined;
    case 'usesBundledScript': {
      const script = config.scripts.usedBy(machine.settings);
      return !script || script.kind === 'unseen' ? undefined : script.kind === 'bundled';
    }
    case 'profileOverridesProviderMapping':
      return shadowingMapping(machine) !== undefined;
    case 'cloudFileOnlyComments':
      return undefined;
  }
}

/** A mapping of the profile that lacks keys which the provider's mapping of that name has. */
export function shadowingMapping({ provider, profile }: Machine): Entry | undefined {
  // A provider named after its driver is consulted again, so nothing of it is lost.
  if (provider?.name === provider?.driver?.name) return undefined;
  for (const entry of profile.settings.entries.values()) {
    const inherited = provider?.settings.entries.get(entry.name);
    if (inherited && lostKeys(inherited.value, entry.value).length > 0) return entry;
  }
  return undefined;
}
