import type { Target } from '../knowledge/target.ts';
import { emptyMapping, stringOf, valueOf, type Entry, type Mapping } from '../syntax/yaml/value.ts';
import type { FileKind } from '../workspace/configuration.ts';
import { dirname, join } from '../workspace/paths.ts';
import { ConfigReader } from './config-reader.ts';
import type { Setup, SetupFinder } from './discovery/setups.ts';
import type { GlobalSettings } from './machines.ts';
import { opened } from './merge.ts';

/** The data of a setup's files, merged but not yet interpreted. */
export interface SetupFiles {
  readonly reader: ConfigReader;
  readonly globals: GlobalSettings;
  readonly providers: Mapping;
  readonly profiles: Mapping;
  readonly maps: readonly Mapping[];
  /** What each file was read as, by path. */
  readonly kinds: ReadonlyMap<string, FileKind>;
  /** `providers:` in the global settings. */
  readonly providersInCloudFile?: { readonly entry: Entry; readonly conflictsWith?: string };
}

export function readSetupFiles(finder: SetupFinder, setup: Setup, target: Target, variant = 0): SetupFiles {
  const reader = new ConfigReader(finder, setup.directory, target, variant);
  const { loose } = setup;
  if (!loose) {
    const kinds = new Map(setup.maps.map((path): [string, FileKind] => [path, 'cloud-map']));
    const home = readHome(finder, reader, kinds);
    return { ...home, kinds, maps: setup.maps.map((path) => reader.read(path, 'map', undefined, home.globals.all)) };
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
    providers: loose.kind === 'cloud-providers' ? data : nothing,
    profiles: loose.kind === 'cloud-profiles' ? data : nothing,
    maps: loose.kind === 'cloud-map' ? [content] : [],
    kinds: new Map([[loose.path, loose.kind]]),
    providersInCloudFile: entry && { entry },
  };
}

function readHome(
  finder: SetupFinder,
  reader: ConfigReader,
  kinds: Map<string, FileKind>,
): Omit<SetupFiles, 'maps' | 'kinds'> {
  const { workspace } = finder.project;
  const noting = (kind: FileKind, content: Mapping): Mapping => {
    for (const { source } of reader.documents) if (!kinds.has(source.path)) kinds.set(source.path, kind);
    return content;
  };
  const main = reader.readMain(join(reader.home, 'cloud'));
  const all = noting('cloud-config', reader.withIncludes(main, 'cloud.conf.d/*.conf'));
  const pathOf = (setting: string, name: string): string | undefined => {
    const moved = valueOf(all, setting);
    const path = moved ? stringOf(moved) : name;
    return path === undefined ? undefined : reader.locate(path);
  };
  const read = (path: string | undefined, name: string): Mapping =>
    path === undefined ? emptyMapping(main.span, true) : reader.withIncludes(reader.readMain(path), `${name}.d/*.conf`);

  const providersPath = pathOf('providers_config', 'cloud.providers');
  const entry = all.entries.get('providers');
  const conflictsWith =
    providersPath === undefined || workspace.kind(providersPath) === 'file'
      ? providersPath
      : workspace.glob(dirname(providersPath), 'cloud.providers.d/*')[0];
  return {
    reader,
    globals: { main, all },
    providers: noting('cloud-providers', read(providersPath, 'cloud.providers')),
    profiles: noting('cloud-profiles', read(pathOf('profiles_config', 'cloud.profiles'), 'cloud.profiles')),
    providersInCloudFile: entry && { entry, conflictsWith },
  };
}
