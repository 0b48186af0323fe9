import { groupBy, memoize } from '../collections.ts';
import type { Fault } from '../knowledge/faults.ts';
import { compareVersions, parseRange } from '../knowledge/version.ts';
import { placeKey, type Span } from '../source/source-file.ts';
import type { Entry, Mapping } from '../syntax/yaml/value.ts';
import { entryAt, holds, type Situation } from './conditions.ts';
import type { CloudConfig } from './config.ts';
import { commonSituation, globalSituation, holdsFor, providerSituation, shadowingMapping } from './fault-situations.ts';
import { slipBehind, type Slip } from './fault-slips.ts';
import { placeOfMachine, type Machine } from './machines.ts';
import { opened } from './merge.ts';
import type { Provider } from './providers.ts';

/** One place in the files that sets off a fault, with all that suffers from it. */
export interface FaultMatch {
  readonly fault: Fault;
  readonly span: Span;
  /** The top-level setting at `span`, where there is one. */
  readonly setting?: string;
  /** The misspelt key at `span`, where that is the whole cause. */
  readonly slip?: Slip;
  readonly machines: readonly Machine[];
  readonly providers: readonly Provider[];
}

interface Hit {
  readonly span: Span;
  readonly setting?: string;
  readonly slip?: Slip;
  readonly machine?: Machine;
  readonly provider?: Provider;
}

/** The VMs of one provider. */
interface Family {
  readonly provider?: Provider;
  readonly machines: readonly Machine[];
  readonly common: Situation;
}

/** A fault that began after this is too recent to hold against a copy of the driver from elsewhere. */
const OLDEST_SUPPORTED = '3006.0';

export function matchFaults(config: CloudConfig, faults: readonly Fault[]): FaultMatch[] {
  const possible = faults.filter(({ python }) => python === undefined || config.target.pythons.includes(python));
  return possible.flatMap((fault) => {
    const byPlace = groupBy(hitsOf(fault, config), ({ span }) => placeKey(span));
    return Array.from(byPlace.values(), (hits) => ({
      fault,
      span: hits[0].span,
      setting: hits[0].setting,
      slip: hits[0].slip,
      machines: hits.flatMap(({ machine }) => machine ?? []),
      providers: hits.flatMap(({ provider }) => provider ?? []),
    }));
  });
}

function hitsOf(fault: Fault, config: CloudConfig): Hit[] {
  const { when = { all: [] } } = fault;
  switch (fault.subject) {
    case 'vm':
      return familiesOf(config)
        .filter(({ provider, common }) => concerns(fault, provider) && holds(when, common) !== false)
        .flatMap(({ machines }) => machines.flatMap((machine) => hitOnMachine(fault, machine, config) ?? []));
    case 'provider':
      return config
        .providers()
        .all.filter((provider) => concerns(fault, provider) && holds(when, providerSituation(provider, config)))
        .map((provider) => ({
          span: firstEntry(fault, provider.settings, provider)?.key.span ?? provider.nameSpan,
          provider,
        }));
    case 'global': {
      const { main, all } = config.files.globals;
      return holds(when, globalSituation(config)) ? [{ span: firstEntry(fault, all)?.key.span ?? main.span }] : [];
    }
  }
}

const familiesOf = memoize((config: CloudConfig): readonly Family[] => {
  const groups = groupBy(config.machines(), ({ provider }) => provider ?? 'none');
  return Array.from(groups.values(), (machines) => ({
    provider: machines[0].provider,
    machines,
    common: commonSituation(machines, config),
  }));
});

function concerns({ drivers, releases }: Fault, provider: Provider | undefined): boolean {
  if (!drivers) return true;
  const driver = provider?.driver;
  if (!driver?.facts || !drivers.includes(driver.name)) return false;
  // For a driver that is not there, only what has long been wrong with it is worth saying.
  const isLasting = parseRange(releases).some(
    ({ from = '0', until }) => !until && compareVersions(from, OLDEST_SUPPORTED) <= 0,
  );
  return driver.status === 'shipped' || isLasting;
}

function hitOnMachine(fault: Fault, machine: Machine, config: CloudConfig): Hit | undefined {
  const { profile, provider, settings, host } = machine;
  if (fault.when && !holdsFor(fault.when, machine, config)) return undefined;
  // What a base profile lacks is no fault of its own.
  const restsOnAbsence = fault.when && !host && !holdsFor(fault.when, machine, config, opened(settings));
  if (restsOnAbsence && config.isCompletedElsewhere(profile)) return undefined;

  const shadowing = fault.result.includes('{setting}') ? shadowingMapping(machine) : undefined;
  const entry = shadowing ?? firstEntry(fault, settings, provider);
  const slip = fault.when && slipBehind(fault.when, machine, config);
  if (slip) return { span: slip.entry.key.span, setting: entry?.name, slip, machine };
  // A fault that no driver and no setting has a part in is one of the whole map.
  const wholeMap = host && !fault.drivers && fault.at.length === 0 ? host.nameSpan.file.start : undefined;
  return { span: entry?.key.span ?? wholeMap ?? placeOfMachine(machine), setting: entry?.name, machine };
}

function firstEntry({ at }: Fault, settings: Mapping, provider?: Provider): Entry | undefined {
  return at.map((path) => (path === 'driver' ? provider?.driverEntry : entryAt(settings, path))).find(Boolean);
}
