import type { DriverRecord, NameRecord, OptionRanges } from '../../packages/core/src/knowledge/drivers.ts';
import type { OptionReads } from './extract/options.ts';
import type { ReleaseSource } from './find-releases.ts';
import { rangesByName, sortedNames, valuesByRange } from './ranges.ts';
import type { Snapshot } from './snapshot.ts';

/** The content of each generated file, by file name. Both lists are ascending. */
export function buildTables(
  releases: readonly ReleaseSource[],
  snapshots: readonly Snapshot[],
): Record<string, object> {
  const drivers = sortedNames(snapshots.flatMap((snapshot) => [...snapshot.drivers.keys()]));
  return {
    'releases.json': {
      versions: releases.map(({ version }) => version),
      sources: releases.map(({ version, commit, standIn }) => ({ version, commit, standIn })),
    },
    'driver-index.json': { names: nameRecords(snapshots), files: driversByFile(snapshots) },
    'drivers.json': Object.fromEntries(drivers.map((name) => [name, driverRecord(name, snapshots)])),
    'cloud.json': {
      shared: optionRanges(snapshots, (snapshot) => snapshot.sharedReads),
      scripts: rangesByName(snapshots, (snapshot) => snapshot.scripts),
      sdbDrivers: rangesByName(snapshots, (snapshot) => snapshot.sdbDrivers),
    },
    'config-names.json': configNames(snapshots),
  };
}

function nameRecords(snapshots: readonly Snapshot[]): Record<string, NameRecord> {
  const loadable = snapshots.map(({ version, drivers }) => ({
    version,
    driverOf: new Map(
      [...drivers].flatMap(([driver, { aliases }]) => [driver, ...aliases].map((name) => [name, driver] as const)),
    ),
  }));
  const records: Record<string, NameRecord> = {};
  for (const [name, releases] of Object.entries(rangesByName(loadable, ({ driverOf }) => driverOf.keys()))) {
    const lastVersion = loadable.findLast(({ driverOf }) => driverOf.has(name))?.version ?? '';
    const aliasOf = valuesByRange(loadable, ({ driverOf }) =>
      driverOf.get(name) === name ? undefined : driverOf.get(name),
    );
    records[name] = { releases, lastVersion, ...(Object.keys(aliasOf).length > 0 && { aliasOf }) };
  }
  return records;
}

function driversByFile(snapshots: readonly Snapshot[]): Record<string, string> {
  const pairs = snapshots.flatMap(({ drivers }) =>
    [...drivers].flatMap(([driver, { files }]) => files.map((file) => [file, driver] as const)),
  );
  return Object.fromEntries([...new Map(pairs)].sort(([left], [right]) => (left < right ? -1 : 1)));
}

function driverRecord(name: string, snapshots: readonly Snapshot[]): DriverRecord {
  return {
    providerKeys: valuesByRange(snapshots, ({ drivers }) => drivers.get(name)?.providerKeys),
    profileKeys: valuesByRange(snapshots, ({ drivers }) => drivers.get(name)?.profileKeys),
    ...optionRanges(snapshots, ({ drivers }) => drivers.get(name)?.reads),
  };
}

function optionRanges(
  snapshots: readonly Snapshot[],
  readsOf: (snapshot: Snapshot) => OptionReads | undefined,
): OptionRanges {
  const reads = snapshots.map((snapshot) => ({
    version: snapshot.version,
    ...(readsOf(snapshot) ?? { vm: new Set<string>(), global: new Set<string>() }),
  }));
  return {
    options: rangesByName(reads, ({ vm, global }) => [...vm, ...global]),
    global: rangesByName(reads, ({ global }) => global),
    globalOnly: rangesByName(reads, ({ vm, global }) => [...global].filter((name) => !vm.has(name))),
  };
}

function configNames(snapshots: readonly Snapshot[]): Record<'minion' | 'master', string[]> {
  const minion = new Set(snapshots.flatMap(({ config }) => config.minionDefaults));
  const master = new Set(snapshots.flatMap(({ config }) => config.masterDefaults));
  // An option with a type and no default could belong to either.
  const unassigned = snapshots
    .flatMap(({ config }) => config.typedOptions)
    .filter((name) => !minion.has(name) && !master.has(name));
  return {
    minion: sortedNames([...minion, ...unassigned, ...snapshots.flatMap(({ documented }) => documented.minion)]),
    master: sortedNames([...master, ...unassigned, ...snapshots.flatMap(({ documented }) => documented.master)]),
  };
}
