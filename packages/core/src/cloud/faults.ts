import { groupBy, remember } from '../collections.ts';
import type { Condition, Fact, Fault } from '../knowledge/faults.ts';
import { compareVersions, parseRange } from '../knowledge/version.ts';
import type { Span } from '../source/source-file.ts';
import type { Entry, Mapping } from '../syntax/yaml/value.ts';
import { entryAt, holds, type Situation, type Truth } from './conditions.ts';
import type { CloudConfig } from './config.ts';
import { lostKeys } from './config-reader.ts';
import { deploys, placeOfMachine, type Machine } from './machines.ts';
import { opened } from './merge.ts';
import type { Provider } from './providers.ts';

/** One place in the files that sets off a fault, with all that suffers from it. */
export interface FaultMatch {
  readonly fault: Fault;
  readonly span: Span;
  /** The top-level setting at `span`, where there is one. */
  readonly setting?: string;
  readonly machines: readonly Machine[];
  readonly providers: readonly Provider[];
}

interface Hit {
  readonly span: Span;
  readonly setting?: string;
  readonly machine?: Machine;
  readonly provider?: Provider;
}

export function matchFaults(config: CloudConfig, faults: readonly Fault[]): FaultMatch[] {
  const machines = groupBy(config.machines(), ({ provider }) => provider);
  const withoutProvider = config.machines().filter(({ provider }) => !provider);
  return faults
    .filter(({ python }) => python === undefined || config.target.pythons.includes(python))
    .flatMap((fault) => {
      const suffering = [...machines].flatMap(([provider, own]) => (concerns(fault, provider) ? own : []));
      const hits = {
        vm: () =>
          [...suffering, ...(fault.drivers ? [] : withoutProvider)].flatMap(
            (machine) => hitOnMachine(fault, machine, config) ?? [],
          ),
        provider: () => config.providers().all.flatMap((provider) => hitOnProvider(fault, provider, config) ?? []),
        global: () => hitOnGlobals(fault, config),
      }[fault.subject]();
      return Array.from(groupBy(hits, ({ span }) => `${span.start} ${span.file.path}`).values(), (group) => ({
        fault,
        span: group[0].span,
        setting: group[0].setting,
        machines: group.flatMap(({ machine }) => machine ?? []),
        providers: group.flatMap(({ provider }) => provider ?? []),
      }));
    });
}

function concerns({ drivers, releases }: Fault, { driver }: Provider): boolean {
  if (!drivers) return true;
  if (!driver?.facts || !drivers.includes(driver.name)) return false;
  // For a driver that is not there, only what has always been wrong with it is worth saying.
  const isLasting = parseRange(releases).some(
    ({ from, until }) => !until && (!from || compareVersions(from, '3006.0') <= 0),
  );
  return driver.status === 'shipped' || isLasting;
}

/** Whether a condition is certain to hold for a VM. */
export function holdsFor(condition: Condition, machine: Machine, config: CloudConfig): boolean {
  return (
    holds(
      condition,
      remember(situations, machine, () => situationOf(machine, machine.settings, config)),
    ) === true
  );
}

const situations = new WeakMap<Machine, Situation>();

function hitOnMachine(fault: Fault, machine: Machine, config: CloudConfig): Hit | undefined {
  const { profile, provider, settings, host } = machine;
  if (fault.when && !holdsFor(fault.when, machine, config)) return undefined;
  // What a base profile lacks is no fault of its own.
  const isPartial = fault.when && !host && !holds(fault.when, situationOf(machine, opened(settings), config));
  if (isPartial && config.isCompletedElsewhere(profile)) return undefined;

  const shadowing = fault.result.includes('{setting}') ? shadowingMapping(machine) : undefined;
  const entry = shadowing ?? firstEntry(fault, settings, provider);
  return { span: entry?.key.span ?? placeOfMachine(machine), setting: entry?.name, machine };
}

function hitOnProvider(fault: Fault, provider: Provider, config: CloudConfig): Hit | undefined {
  const situation: Situation = {
    settings: (level) =>
      level === 'global' ? config.files.globals.all : level === 'profile' ? undefined : provider.settings,
    fact: () => undefined,
  };
  if (!concerns(fault, provider) || (fault.when && !holds(fault.when, situation))) return undefined;
  return { span: firstEntry(fault, provider.settings, provider)?.key.span ?? provider.nameSpan, provider };
}

function hitOnGlobals(fault: Fault, { files, setup }: CloudConfig): Hit[] {
  const { main, all } = files.globals;
  const mainFile = setup.loose ? undefined : files.reader.documents.find(({ source }) => source === main.span.file);
  const situation: Situation = {
    settings: (level) => (level === 'global' || level === 'effective' ? all : undefined),
    fact: (name) =>
      name === 'cloudFileOnlyComments' ? mainFile?.loaded === true && !main.open && main.entries.size === 0 : undefined,
  };
  return fault.when && holds(fault.when, situation) ? [{ span: firstEntry(fault, all)?.key.span ?? main.span }] : [];
}

function firstEntry({ at }: Fault, settings: Mapping, provider?: Provider): Entry | undefined {
  return at.map((path) => (path === 'driver' ? provider?.driverEntry : entryAt(settings, path))).find(Boolean);
}

function situationOf(machine: Machine, effective: Mapping, config: CloudConfig): Situation {
  const levels = {
    effective,
    provider: machine.provider?.settings,
    profile: machine.profile.settings,
    global: config.files.globals.all,
  };
  return { settings: (level) => levels[level], fact: (name) => factOf(name, machine, config) };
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
function shadowingMapping({ provider, profile }: Machine): Entry | undefined {
  for (const entry of profile.settings.entries.values()) {
    const inherited = provider?.settings.entries.get(entry.name);
    // A provider named after its driver is consulted again for these two.
    const isGathered = provider?.name === provider?.driver?.name && ['minion', 'grains'].includes(entry.name);
    if (inherited && !isGathered && lostKeys(inherited.value, entry.value).length > 0) return entry;
  }
  return undefined;
}
