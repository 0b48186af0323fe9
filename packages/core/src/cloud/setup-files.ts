import type { Target } from '../knowledge/target.ts';
import { emptyMapping, stringOf, valueOf, type Entry, type Mapping } from '../syntax/yaml/value.ts';
import type { FileKind } from '../workspace/configuration.ts';
import { dirname, join } from '../workspace/paths.ts';
import { ConfigReader } from './config-reader.ts';
import type { Setup, SetupFinder } from './discovery/setups.ts';
import type { GlobalSettings } from './machines.ts';
import { merge, opened, SHALLOW } from './merge.ts';

/** The data of a setup's files, merged but not yet interpreted. */
export interface SetupFiles {
  readonly reader: ConfigReader;
  readonly globals: GlobalSettings;
  /** The master's settings, which lie under the global ones. */
  readonly master: Mapping;
  readonly providers: Mapping;
  readonly profiles: Mapping;
  readonly maps: readonly Mapping[];
  /** What each file was read as, by path. */
  readonly kinds: ReadonlyMap<string, FileKind>;
  /** `providers:` in the global settings, or else in the master's. */
  readonly providersInCloudFile?: { readonly entry: Entry; readonly conflictsWith?: string };
}

export function readSetupFiles(finder: SetupFinder, setup: Setup, target: Target, variant = 0): SetupFiles {
  const reader = new ConfigReader(finder, setup.directory, target, variant);
  const { loose } = setup;
  if (!loose) {
    const kinds = new Map(setup.maps.map((path): [string, FileKind] => [path, 'cloud-map']));
    const home = readHome(finder, reader, new ConfigReader(finder, setup.directory, target), kinds);
    const options = merge(home.master, home.globals.all, SHALLOW);
    return { ...home, kinds, maps: setup.maps.map((path) => reader.read(path, 'map', undefined, options)) };
  }

  const content = reader.read(loose.path, loose.kind === 'cloud-map' ? 'map' : 'loose', loose.range);
  // What it includes depends on where it will be installed.
  const data = content.entries.has('include') ? opened(content) : content;
  const nothing = emptyMapping(content.span);
  const globals = loose.kind === 'cloud-config' ? data : nothing;
  const entry = globals.entries.get('providers');
  return {
    reader,
    globals: { main: globals, all: globals },
    master: opened(nothing),
    providers: loose.kind === 'cloud-providers' ? data : nothing,
    profiles: loose.kind === 'cloud-profiles' ? data : nothing,
    maps: loose.kind === 'cloud-map' ? [content] : [],
    kinds: new Map([[loose.path, loose.kind]]),
    providersInCloudFile: entry && { entry },
  };
}

/** @param masterReader Keeps the master's files apart, since they are checked as a daemon's. */
function readHome(
  finder: SetupFinder,
  reader: ConfigReader,
  masterReader: ConfigReader,
  kinds: Map<string, FileKind>,
): Omit<SetupFiles, 'maps' | 'kinds'> {
  const { workspace } = finder.project;
  const noting = (kind: FileKind, content: Mapping): Mapping => {
    for (const { source } of reader.documents) if (!kinds.has(source.path)) kinds.set(source.path, kind);
    return content;
  };
  const main = reader.readMain(join(reader.home, 'cloud'));
  const all = noting('cloud-config', reader.withLateIncludes(main, 'cloud.conf.d/*.conf'));
  const pathOf = (setting: string, name: string): string | undefined => {
    const moved = valueOf(all, setting);
    const path = moved ? stringOf(moved) : name;
    return path === undefined ? undefined : reader.locate(path);
  };
  const read = (path: string | undefined, name: string): Mapping =>
    path === undefined ? emptyMapping(main.span, true) : reader.withIncludes(reader.readMain(path), `${name}.d/*.conf`);

  const masterPath = pathOf('master_config', 'master');
  const found =
    masterPath === undefined
      ? emptyMapping(main.span)
      : masterReader.withIncludes(masterReader.readMain(masterPath), 'master.d/*.conf');
  // Most trees leave the master's main file on the Salt host.
  const master = masterPath !== undefined && workspace.kind(masterPath) === 'file' ? found : opened(found);

  const providersPath = pathOf('providers_config', 'cloud.providers');
  const entry = all.entries.get('providers') ?? (all.open ? undefined : knownEntry(master, 'providers'));
  const conflictsWith =
    providersPath === undefined || workspace.kind(providersPath) === 'file'
      ? providersPath
      : workspace.glob(dirname(providersPath), 'cloud.providers.d/*')[0];
  return {
    reader,
    globals: { main, all },
    master,
    providers: noting('cloud-providers', read(providersPath, 'cloud.providers')),
    profiles: noting('cloud-profiles', read(pathOf('profiles_config', 'cloud.profiles'), 'cloud.profiles')),
    providersInCloudFile: entry && { entry, conflictsWith },
  };
}

/** A file that cannot be loaded gives only its names, and Salt gets none of them. */
function knownEntry({ entries }: Mapping, name: string): Entry | undefined {
  const entry = entries.get(name);
  return entry?.value.kind === 'unknown' ? undefined : entry;
}
