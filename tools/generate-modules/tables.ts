import { groupBy } from '../../packages/core/src/collections.ts';
import type { Daemon } from '../../packages/core/src/knowledge/daemons.ts';
import { MODULE_KINDS, packageOf, type ModuleKind } from '../../packages/core/src/knowledge/module-kinds.ts';
import type { ModuleRecord, NamesByRange } from '../../packages/core/src/knowledge/module-records.ts';
import type { Version } from '../../packages/core/src/knowledge/version.ts';
import { rangesByName, rangeWhere, sortedNames, valuesByRange } from '../generate/ranges.ts';
import { IGNORES_KEYWORDS, USES_KEYWORDS, type FileFacts } from './extract.ts';
import type { Snapshot } from './snapshot.ts';

/** The files that load under one name in one release. */
interface Providers {
  readonly version: Version;
  readonly files: readonly FileFacts[];
}

/** The kinds whose functions users call by name. */
const CALLED_KINDS: readonly ModuleKind[] = ['states', 'modules', 'runners', 'wheel', 'wrapper', 'thorium'];

export function moduleTables(snapshots: readonly Snapshot[]): Record<string, Record<string, ModuleRecord>> {
  const executable = new Map(snapshots.map((snapshot) => [snapshot.version, filesByName(snapshot, 'modules')]));
  const canCall = (version: Version, name: string): boolean => {
    const [module = '', called = ''] = name.split('.');
    return (executable.get(version)?.get(module) ?? []).some(({ open, functions }) => open || functions.has(called));
  };
  const tableOf = (kind: ModuleKind): Record<string, ModuleRecord> => {
    const loaded = snapshots.map((snapshot) => ({ version: snapshot.version, byName: filesByName(snapshot, kind) }));
    const ranges = rangesByName(loaded, ({ byName }) => byName.keys());
    const records = Object.entries(ranges).map(([name, releases]): [string, ModuleRecord] => {
      const providers = loaded
        .map(({ version, byName }) => ({ version, files: byName.get(name) ?? [] }))
        .filter(({ files }) => files.length > 0);
      const stranded = valuesByRange(providers, ({ version, files }) =>
        kind === 'states' && files.every(({ needs }) => needs.length > 0 && !needs.some((n) => canCall(version, n)))
          ? files[0]?.needs[0]
          : undefined,
      );
      const details = CALLED_KINDS.includes(kind) && functionRecords(kind, providers);
      return [name, { releases, ...details, stranded: unlessEmpty(stranded) }];
    });
    return Object.fromEntries(records);
  };
  return Object.fromEntries(MODULE_KINDS.map((kind) => [kind, tableOf(kind)]));
}

function filesByName({ modules }: Snapshot, kind: ModuleKind): Map<string, FileFacts[]> {
  const prefix = `${packageOf(kind)}.`;
  const byName = new Map<string, FileFacts[]>();
  for (const [path, facts] of modules) {
    if (!facts || !path.startsWith(prefix) || /^_|\./.test(path.slice(prefix.length))) continue;
    for (const name of facts.names) byName.set(name, [...(byName.get(name) ?? []), facts]);
  }
  return byName;
}

function functionRecords(kind: ModuleKind, providers: readonly Providers[]): Partial<ModuleRecord> {
  const namesOf = ({ files }: Providers): string[] => files.flatMap(({ functions }) => [...functions.keys()]);
  const signatures = sortedNames(providers.flatMap(namesOf)).flatMap((name) => {
    const releases = providers.flatMap(({ version, files }) => {
      const lists = files.map(({ functions }) => functions.get(name)).filter((list) => list !== undefined);
      return lists.length === 0 ? [] : { version, names: new Set(lists.flat()) };
    });
    const newest = releases.at(-1)?.names;
    const isLost = (argument: string): boolean =>
      argument !== IGNORES_KEYWORDS && argument !== USES_KEYWORDS && !newest?.has(argument);
    const isKept = kind === 'states' || releases.some(({ names }) => [...names].some(isLost));
    return isKept ? [[name, namesByRange(releases, ({ names }) => names)] as const] : [];
  });
  return {
    functions: namesByRange(providers, namesOf),
    arguments: unlessEmpty(Object.fromEntries(signatures)),
    open: rangeWhere(providers, ({ files }) => files.some(({ open }) => open)) || undefined,
  };
}

export function importTables(snapshots: readonly Snapshot[]): Record<string, object> {
  const ranges = Object.entries(rangesByName(snapshots, ({ modules }) => modules.keys()));
  const byPackage = groupBy(ranges, ([name]) => /^(.*)\./.exec(name)?.[1]);
  const packages = Array.from(byPackage, ([name, members]) => [
    name,
    groupByRange(members.map(([member, range]) => [member.slice(name.length + 1), range])),
  ]);
  const lostMembers = ranges.flatMap(([name]) => {
    const lost = unlessEmpty(lostMembersOf(name, snapshots));
    return lost ? [[name, lost] as const] : [];
  });
  const moves = snapshots.flatMap(({ modules }) => [...(modules.get('salt.utils')?.delegates ?? [])]);
  return {
    packages: Object.fromEntries(packages) as object,
    lostMembers: Object.fromEntries(lostMembers),
    movedUtilities: Object.fromEntries(moves),
  };
}

/** The functions and classes that a module once defined and that its newest release lacks. */
function lostMembersOf(module: string, snapshots: readonly Snapshot[]): NamesByRange {
  const releases = snapshots.flatMap(({ version, modules }) => {
    const facts = modules.get(module);
    const has = (name: string): boolean => (facts?.bound?.has(name) ?? true) || modules.has(`${module}.${name}`);
    return facts ? { version, facts, has } : [];
  });
  const defined = sortedNames([...new Set(releases.map(({ facts }) => facts))].flatMap((facts) => facts.defined));
  const lost = defined.filter((name) => !releases.at(-1)?.has(name));
  return namesByRange(releases, ({ has }) => lost.filter(has));
}

export function optionTables(snapshots: readonly Snapshot[]): Record<string, object> {
  const namesOf = (daemon: Daemon): NamesByRange => {
    const other = daemon === 'minion' ? 'master' : 'minion';
    // An option with a type and no default could belong to either.
    return namesByRange(snapshots, ({ options }) => [
      ...options[daemon].keys(),
      ...[...options.typed.keys()].filter((name) => !options[other].has(name)),
    ]);
  };
  return {
    minion: namesOf('minion'),
    master: namesOf('master'),
    defaults: { minion: changedDefaults('minion', snapshots), master: changedDefaults('master', snapshots) },
  };
}

/** Only plain literals are compared, since any other default depends on the host. */
function changedDefaults(daemon: Daemon, snapshots: readonly Snapshot[]): Record<string, object> {
  const changes = sortedNames(snapshots.flatMap(({ options }) => [...options[daemon].keys()])).flatMap((name) => {
    const values = valuesByRange(snapshots, ({ options }) => {
      const [, constant, text] =
        /^(True|False|[\d.]+)$|^u?['"]([\w|.-]+)['"]$/.exec(options[daemon].get(name) ?? '') ?? [];
      return constant ?? text;
    });
    return Object.keys(values).length > 1 ? [[name, values] as const] : [];
  });
  return Object.fromEntries(changes);
}

export function fixTables(snapshots: readonly Snapshot[]): Record<string, NamesByRange> {
  return { fixed: namesByRange(snapshots, ({ fixed }) => fixed) };
}

function namesByRange<T extends { readonly version: Version }>(
  releases: readonly T[],
  namesOf: (release: T) => Iterable<string>,
): NamesByRange {
  return groupByRange(Object.entries(rangesByName(releases, namesOf)));
}

function groupByRange(pairs: readonly (readonly [name: string, range: string])[]): NamesByRange {
  const groups = groupBy(pairs, ([, range]) => range);
  return Object.fromEntries(Array.from(groups, ([range, group]) => [range, group.map(([name]) => name).join(' ')]));
}

function unlessEmpty<T extends object>(record: T): T | undefined {
  return Object.keys(record).length > 0 ? record : undefined;
}
