import type { Target } from '../knowledge/target.ts';
import { emptyMapping, stringOf, valueOf, type Entry, type Mapping } from '../syntax/yaml/value.ts';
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
  /** `providers:` in the global settings. */
  readonly providersInCloudFile?: { readonly entry: Entry; readonly conflictsWith?: string };
}

export function readSetupFiles(finder: SetupFinder, setup: Setup, target: Target, variant = 0): SetupFiles {
  const reader = new ConfigReader(finder, setup.directory, target, variant);
  const { loose } = setup;
  if (!loose) {
    const home = readHome(finder, reader);
    return { ...home, maps: setup.maps.map((path) => reader.read(path, 'map', undefined, home.globals.all)) };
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
    providersInCloudFile: entry && { entry },
  };
}

function readHome(finder: SetupFinder, reader: ConfigReader): Omit<SetupFiles, 'maps'> {
  const { workspace } = finder.project;
  const main = reader.readMain(join(reader.home, 'cloud'));
  const all = reader.withIncludes(main, 'cloud.conf.d/*.conf');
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
    providers: read(providersPath, 'cloud.providers'),
    profiles: read(pathOf('profiles_config', 'cloud.profiles'), 'cloud.profiles'),
    providersInCloudFile: entry && { entry, conflictsWith },
  };
}
