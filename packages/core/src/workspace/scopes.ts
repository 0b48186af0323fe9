import { groupBy, remember } from '../collections.ts';
import { CONFIGURATION_NAME, DEFAULT_CONFIGURATION, type Configuration } from './configuration.ts';
import type { EntryKind } from './file-system.ts';
import { gitignoreFor } from './gitignore.ts';
import { ancestors, dirname, isWithin, join } from './paths.ts';
import { readConfiguration, type ConfigurableRule } from './read-configuration.ts';
import type { Workspace } from './workspace.ts';

/** Files to report on that share a configuration and a project. */
export interface Scope {
  readonly configuration: Configuration;
  /** Where to look for the context of the files: the states that install them, providers kept elsewhere. */
  readonly root: string;
  readonly files: readonly string[];
  /** Those of the files that were named one by one. */
  readonly named: ReadonlySet<string>;
}

export interface ScopeRequest {
  readonly paths: readonly string[];
  readonly cwd: string;
  readonly rules: readonly ConfigurableRule[];
  /** Use this file everywhere, instead of the nearest `.salt-lint`. */
  readonly configurationPath?: string;
  /** Leaves what git ignores out of the files to report on. It still serves as their context. */
  readonly gitignore?: boolean;
}

const MAX_CLIMB = 5;
/** A stray state or cloud file in one of these does not make all that lies below it one project. */
const SHARED_FOLDER = /^(?:[A-Za-z]:)?\/(?:|root|(?:var\/|private\/)?tmp|(?:home|Users)\/[^/]+)$/;

/** Expands existing paths to files, leaves out what is excluded, and groups the rest. */
export function findScopes(workspace: Workspace, request: ScopeRequest): Scope[] {
  const { paths, cwd, rules, configurationPath, gitignore = false } = request;
  const read = (path: string): Configuration => readConfiguration(workspace.open(path), rules, cwd);
  const forced = configurationPath === undefined ? undefined : read(configurationPath);
  const configurations = new Map<string, Configuration>();
  const configurationIn = (directory: string): Configuration =>
    forced ??
    remember(configurations, directory, () => {
      if (workspace.kind(join(directory, CONFIGURATION_NAME))) return read(join(directory, CONFIGURATION_NAME));
      const isTop = dirname(directory) === directory || workspace.kind(join(directory, '.git'));
      return isTop ? DEFAULT_CONFIGURATION : configurationIn(dirname(directory));
    });
  const isExcluded = (path: string): boolean => configurationIn(dirname(path)).isExcluded(path);
  const walk = (folder: string): string[] => {
    const isIgnored = gitignore ? gitignoreFor(workspace, folder, cwd) : undefined;
    const skip = (path: string, kind: EntryKind): boolean => isExcluded(path) || isIgnored?.(path, kind) === true;
    const files = workspace.walk(folder, { skip });
    // Whoever names a folder of which git ignores every file means those files.
    return files.length === 0 && isIgnored ? workspace.walk(folder, { skip: isExcluded }) : files;
  };

  const named = new Set(paths.filter((path) => workspace.kind(path) !== 'directory'));
  const roots = new Map<string, string>();
  const found = paths.flatMap((path) => {
    const directory = named.has(path) ? dirname(path) : path;
    // Even with no file to check, a broken configuration must be noticed.
    configurationIn(directory);
    const root = remember(roots, directory, () => projectRoot(workspace, directory, cwd));
    const files = named.has(path) ? [path].filter((file) => !isExcluded(file)) : walk(path);
    return files.map((file) => {
      const configuration = configurationIn(dirname(file));
      const home = forced || configuration.path === undefined ? root : dirname(configuration.path);
      return { file, configuration, root: isWithin(home, root) ? home : root };
    });
  });
  const groups = groupBy(found, ({ configuration, root }) => `${configuration.path ?? ''}\n${root}`);
  return Array.from(groups.values(), (group) => ({
    configuration: group[0].configuration,
    root: group[0].root,
    files: [...new Set(group.map(({ file }) => file))].sort(),
    named,
  }));
}

/** The nearest folder with a `.salt-lint` or a `.git`; failing that, the top of the Salt tree around `directory`. */
function projectRoot(workspace: Workspace, directory: string, cwd: string): string {
  const above = ancestors(directory);
  const marked = above.find((each) => [CONFIGURATION_NAME, '.git'].some((name) => workspace.kind(join(each, name))));
  if (marked !== undefined) return marked;
  const near = above
    .slice(0, MAX_CLIMB)
    .filter((each) => (isWithin(directory, cwd) ? isWithin(each, cwd) : !SHARED_FOLDER.test(each)));
  return near.findLast((each) => holdsStates(workspace, each) || holdsSaltsFolders(workspace, each)) ?? directory;
}

/** As /srv does, with states beside their pillar, or /etc/salt with its cloud files. */
function holdsSaltsFolders(workspace: Workspace, directory: string): boolean {
  const has = (name: RegExp): boolean => workspace.list(directory).some((entry) => name.test(entry.name));
  return (has(/^(?:salt|states?)$/) && has(/^pillars?$/)) || has(/^cloud\.(?:providers|profiles)(?:\.d)?$/);
}

export function holdsStates(workspace: Workspace, directory: string): boolean {
  return workspace.list(directory).some(({ name }) => name.endsWith('.sls'));
}
