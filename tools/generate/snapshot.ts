import type { ProfileKey } from '../../packages/core/src/knowledge/drivers.ts';
import { inRange, type Version } from '../../packages/core/src/knowledge/version.ts';
import type { Curated } from './curated.ts';
import { documentedOptions, readConfig, type ConfigModule, type ProfileCheck } from './extract/config.ts';
import { readDriver, smallestSets, virtualName, type DriverModule } from './extract/driver.ts';
import * as layout from './extract/layout.ts';
import { mergeReads, optionsRead, type OptionReads, type SettingsNames } from './extract/options.ts';
import type { ReleaseSource } from './find-releases.ts';
import { InputError } from './input-error.ts';
import { SourceTree, type ExtractionCache } from './source-tree.ts';

export interface DriverSnapshot {
  readonly files: readonly string[];
  readonly aliases: readonly string[];
  readonly providerKeys: readonly (readonly string[])[];
  readonly profileKeys: readonly ProfileKey[];
  readonly reads: OptionReads;
}

/** The facts of one release. */
export interface Snapshot {
  readonly version: Version;
  readonly config: ConfigModule;
  readonly documented: Readonly<Record<'minion' | 'master', readonly string[]>>;
  readonly drivers: ReadonlyMap<string, DriverSnapshot>;
  readonly sharedReads: OptionReads;
  readonly scripts: readonly string[];
  readonly sdbDrivers: readonly string[];
}

export function takeSnapshot(release: ReleaseSource, curated: Curated, cache: ExtractionCache): Snapshot {
  const { version } = release;
  const tree = new SourceTree(release, cache);
  const [config] = layout.configFiles.flatMap((path) => tree.extract(path, readConfig) ?? []);
  if (!config) throw new InputError(`${version} has no ${layout.configFiles.join(' or ')}: is this Salt's repository?`);

  const drivers = new Map<string, DriverSnapshot>();
  for (const [name, files] of driverFiles(tree)) {
    const modules = [...files.values()];
    const providerKeys = smallestSets(modules.flatMap((module) => module.providerKeys));
    const check = modules.some((module) => module.checksProfile) ? config.profileCheck : undefined;
    const profileKeys = check ? requiredProfileKeys(name, version, check, curated) : [];
    // A key that is demanded is an option, even where nothing goes on to read it.
    const demanded = [...providerKeys.flat(), ...profileKeys.flatMap(({ key, unless = [] }) => [key, ...unless])];
    const reads = [{ vm: new Set(demanded), global: new Set<string>() }, ...driverReads(tree, name, modules)];
    drivers.set(name, {
      files: [...files.keys()],
      aliases: modules.flatMap((module) => module.aliases),
      providerKeys,
      profileKeys,
      reads: withoutNames(mergeReads(reads), curated.internalNames),
    });
  }

  const sharedReads = [
    { vm: new Set(curated.structuralOptions.vm), global: new Set(curated.structuralOptions.global) },
    config.cloudReads,
    ...optionsReadBy(tree, Object.entries(layout.sharedModules)),
  ];
  return {
    version,
    config,
    documented: {
      minion: tree.extractText(layout.manualPages.minion, documentedOptions) ?? [],
      master: tree.extractText(layout.manualPages.master, documentedOptions) ?? [],
    },
    drivers,
    sharedReads: withoutNames(mergeReads(drivers.size > 0 ? sharedReads : []), curated.internalNames),
    scripts: tree.list(layout.scriptFolder, '.sh').map((name) => `${name}.sh`),
    sdbDrivers: tree
      .list(layout.sdbFolder, '.py')
      .map((file) => tree.extract(`${layout.sdbFolder}/${file}.py`, virtualName) ?? file),
  };
}

/** By driver name, then by file name: two files may share a name, and whichever can load serves it. */
function driverFiles(tree: SourceTree): Map<string, Map<string, DriverModule>> {
  const drivers = new Map<string, Map<string, DriverModule>>();
  for (const file of tree.list(layout.driverFolder, '.py')) {
    const module = tree.extract(`${layout.driverFolder}/${file}.py`, readDriver);
    if (!module) continue;
    const name = module.virtualName ?? file;
    drivers.set(name, new Map(drivers.get(name)).set(file, module));
  }
  return drivers;
}

function driverReads(tree: SourceTree, driver: string, modules: readonly DriverModule[]): OptionReads[] {
  const helpers = Object.entries(layout.helperModules).filter(([path]) =>
    modules.some(({ imports }) => imports.has(path.replace(/\.py$/, '').replaceAll('/', '.'))),
  );
  const delegate = layout.delegateModules[driver];
  return [
    ...modules.map((module) => module.reads),
    ...optionsReadBy(tree, helpers),
    // An execution module's `__opts__` are a minion's, not salt-cloud's.
    ...optionsReadBy(tree, delegate ? [[delegate, {}]] : []).map(({ vm }) => ({ vm, global: new Set<string>() })),
  ];
}

function optionsReadBy(tree: SourceTree, modules: readonly (readonly [string, SettingsNames])[]): OptionReads[] {
  return modules.flatMap(
    ([path, names]) => tree.extract(path, ({ top, functions }) => optionsRead([top, ...functions], names)) ?? [],
  );
}

function requiredProfileKeys(
  driver: string,
  version: Version,
  { withoutImage, withoutSize }: ProfileCheck,
  { profileRules }: Curated,
): readonly ProfileKey[] {
  const rule = profileRules.find((rule) => rule.driver === driver && inRange(version, rule.releases));
  if (rule) return rule.keys;
  return [
    ...(withoutImage.includes(driver) ? [] : [{ key: 'image' }]),
    ...(withoutSize.includes(driver) ? [] : [{ key: 'size' }]),
  ];
}

function withoutNames(reads: OptionReads, names: readonly string[]): OptionReads {
  const keep = (read: ReadonlySet<string>): Set<string> => new Set([...read].filter((name) => !names.includes(name)));
  return { vm: keep(reads.vm), global: keep(reads.global) };
}
