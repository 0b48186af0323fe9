import curated from '../../data/curated/drivers.json' with { type: 'json' };
import cloud from '../../data/generated/cloud.json' with { type: 'json' };
import configNames from '../../data/generated/config-names.json' with { type: 'json' };
import index from '../../data/generated/driver-index.json' with { type: 'json' };
import drivers from '../../data/generated/drivers.json' with { type: 'json' };
import { remember } from '../collections.ts';
import { lineOf } from './releases.ts';
import { inRange, type Version, type VersionRange } from './version.ts';

export interface ProfileKey {
  readonly key: string;
  /** The key is needed only when this setting is present. */
  readonly when?: string;
  /** The key is not needed when any of these settings is present. */
  readonly unless?: readonly string[];
}

/** A cloud driver as one release ships it. */
export interface Driver {
  /** The canonical name in that release. */
  readonly name: string;
  /** Other names that load in that release. */
  readonly aliases: readonly string[];
  /** Alternatives: the provider loads when every key of any one set is non-null. `[[]]` when nothing is required. */
  readonly providerKeys: readonly (readonly string[])[];
  /** What creating a VM requires of its settings. Empty before 2015.8.0, and where the driver does not check. */
  readonly profileKeys: readonly ProfileKey[];
  /** The options that the driver reads. A shared option is here only if the driver looks for it in a further place. */
  readonly options: ReadonlyMap<string, { readonly global: boolean }>;
}

export interface DriverHistory {
  readonly name: string;
  /** The releases in which this very name loads. */
  readonly releases: VersionRange;
  /** The driver's latest name: `digitalocean` for `digital_ocean`. */
  readonly canonical: string;
  /** The newest release in which the name loads. */
  readonly lastVersion: Version;
  /** A `driver` without an `extension` is one of Salt's own, and may itself have been removed since. */
  readonly replacement?: { readonly driver?: string; readonly extension?: string; readonly note?: string };
  readonly source?: string;
}

export interface OptionPlaces {
  /** Read from the global settings. */
  readonly global: boolean;
  /** Read from a provider, a profile or a map entry. */
  readonly vm: boolean;
}

type Table<T> = Readonly<Record<string, T>>;

/** The shapes of the generated data. Their schemas in `data/formats` describe each field. */
export type OptionRanges = Readonly<Record<'options' | 'global' | 'globalOnly', Table<VersionRange>>>;

export interface DriverRecord extends OptionRanges {
  readonly providerKeys: Table<Driver['providerKeys']>;
  readonly profileKeys: Table<Driver['profileKeys']>;
}

export interface NameRecord {
  readonly releases: VersionRange;
  readonly lastVersion: Version;
  readonly aliasOf?: Table<string>;
}

const foundDrivers = new Map<string, Driver | undefined>();
const optionNamesByDriver = new Map<string, ReadonlySet<string>>();
const sharedByVersion = new Map<Version | undefined, ReadonlyMap<string, OptionPlaces>>();
const configNameSets = new Map<string, ReadonlySet<string>>();

/** By name or working alias. Undefined when that release cannot load that name. */
export function findDriver(name: string, version: Version): Driver | undefined {
  if (!nameRecord(name)) return undefined;
  return remember(foundDrivers, `${name} ${version}`, () => {
    const canonical = driverLoadedAs(name, version);
    const record = canonical && driverRecord(canonical);
    if (!record) return undefined;
    let options: Driver['options'] | undefined;
    return {
      name: canonical,
      aliases: Object.keys(index.names).filter((alias) => valueAt(nameRecord(alias)?.aliasOf, version) === canonical),
      providerKeys: valueAt(record.providerKeys, version) ?? [[]],
      profileKeys: valueAt(record.profileKeys, version) ?? [],
      get options() {
        return (options ??= ownOptions(record, version));
      },
    };
  });
}

/** For any name or alias that Salt has shipped. */
export function driverHistory(name: string): DriverHistory | undefined {
  const record = nameRecord(name);
  if (!record) return undefined;
  const { releases, lastVersion } = record;
  const removal = lookUp<Pick<DriverHistory, 'replacement' | 'source'>>(curated.removals, name);
  const massRemoval = curated.massRemovals.find(({ lastLine }) => lastLine === lineOf(lastVersion));
  return { name, releases, canonical: latestName(name), lastVersion, source: massRemoval?.source, ...removal };
}

/** The names that load in a release, or that ever did. */
export function driverNames(version?: Version): readonly string[] {
  return Object.keys(index.names).filter((name) => version === undefined || driverLoadedAs(name, version));
}

/** The driver that a module in `salt/cloud/clouds` provides: `vultr` for `vultrpy`. */
export function driverOfFile(moduleName: string): string | undefined {
  return lookUp(index.files, moduleName);
}

/** When a driver, under any of its names, reads an option; with no driver, when the shared code does. */
export function optionReleases(option: string, driver?: string): VersionRange | undefined {
  const readers: readonly OptionRanges[] = driver === undefined ? [cloud.shared] : recordsThroughRenames(driver);
  const ranges = readers.flatMap(({ options }) => lookUp(options, option) ?? []);
  // An interval that ends at a rename continues in the one that starts there.
  return ranges.length > 0 ? ranges.join(' || ').replace(/ <(\S+) \|\| >=\1(?= |$)/g, '') : undefined;
}

/** What a driver reads in any release, under any of its names. */
export function driverOptionNames(driver: string): ReadonlySet<string> {
  return remember(
    optionNamesByDriver,
    driver,
    () => new Set(recordsThroughRenames(driver).flatMap(({ options }) => Object.keys(options))),
  );
}

/** The options that are read whatever the driver: in a release, or in any. */
export function sharedOptions(version?: Version): ReadonlyMap<string, OptionPlaces> {
  return remember(sharedByVersion, version, () => optionPlaces(cloud.shared, version));
}

export function minionOptionNames(): ReadonlySet<string> {
  return configNameSet('minion');
}

export function masterOptionNames(): ReadonlySet<string> {
  return configNameSet('master');
}

/** When Salt ships an SDB driver; undefined if it never did. */
export function sdbDriverReleases(name: string): VersionRange | undefined {
  return lookUp<VersionRange>(cloud.sdbDrivers, name);
}

/** The file names, with `.sh`, of the deploy scripts that come with a release. */
export function bundledScripts(version: Version): readonly string[] {
  return Object.entries(cloud.scripts).flatMap(([file, releases]) => (inRange(version, releases) ? [file] : []));
}

function configNameSet(kind: 'minion' | 'master'): ReadonlySet<string> {
  return remember(configNameSets, kind, () => new Set(configNames[kind]));
}

function ownOptions(record: DriverRecord, version: Version): Driver['options'] {
  const options = new Map<string, { global: boolean }>();
  for (const [name, { global, vm }] of optionPlaces(record, version)) {
    const shared = sharedOptions(version).get(name);
    if ((global && !shared?.global) || (vm && !shared?.vm)) options.set(name, { global });
  }
  return options;
}

function optionPlaces(ranges: OptionRanges, version: Version | undefined): Map<string, OptionPlaces> {
  // Hundreds of options share a few dozen ranges.
  const answers = new Map<VersionRange, boolean>();
  const holds = (range: VersionRange | undefined): boolean =>
    range !== undefined && (version === undefined || remember(answers, range, () => inRange(version, range)));

  const places = new Map<string, OptionPlaces>();
  for (const [name, releases] of Object.entries(ranges.options)) {
    if (!holds(releases)) continue;
    const globalOnly = lookUp(ranges.globalOnly, name);
    const vm = version === undefined ? globalOnly !== releases : !holds(globalOnly);
    places.set(name, { global: holds(lookUp(ranges.global, name)), vm });
  }
  return places;
}

function driverLoadedAs(name: string, version: Version): string | undefined {
  const record = nameRecord(name);
  return record && inRange(version, record.releases) ? (valueAt(record.aliasOf, version) ?? name) : undefined;
}

function latestName(name: string): string {
  const record = nameRecord(name);
  return (record && valueAt(record.aliasOf, record.lastVersion)) ?? name;
}

/** The records of the driver's former names, then that of its latest. */
function recordsThroughRenames(driver: string): DriverRecord[] {
  const latest = latestName(driver);
  const former = Object.keys(index.names).filter((name) => name !== latest && latestName(name) === latest);
  return [...former, latest].flatMap((name) => driverRecord(name) ?? []);
}

function nameRecord(name: string): NameRecord | undefined {
  return lookUp<NameRecord>(index.names, name);
}

function driverRecord(name: string): DriverRecord | undefined {
  const records: Omit<typeof drivers, '$generated'> = drivers;
  return nameRecord(name) && lookUp<DriverRecord>(records, name);
}

function valueAt<T>(byRange: Table<T> | undefined, version: Version): T | undefined {
  return byRange && Object.entries(byRange).find(([range]) => inRange(version, range))?.[1];
}

/** Names come from users' files, so `constructor` must not find what every object inherits. */
function lookUp<T>(table: Table<T>, name: string): T | undefined {
  return Object.hasOwn(table, name) ? table[name] : undefined;
}
