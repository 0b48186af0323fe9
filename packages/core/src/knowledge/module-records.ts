import { memoize, remember } from '../collections.ts';
import { knownReleases } from './releases.ts';
import { compareVersions, inRange, type Version, type VersionRange } from './version.ts';

/** Names, separated by spaces, under the range of releases that have them. */
export type NamesByRange = Readonly<Record<VersionRange, string>>;

/** An inner range says nothing of the releases that lack the module or function around it. */
export interface ModuleRecord {
  readonly releases: VersionRange;
  readonly functions?: NamesByRange;
  readonly arguments?: Readonly<Record<string, NamesByRange>>;
  readonly open?: VersionRange;
  readonly stranded?: Readonly<Record<VersionRange, string>>;
}

/** Where else a thing that one release lacks is to be found. With neither field, no release has it. */
export interface Absence {
  /** The release that dropped it. */
  readonly removedIn?: Version;
  /** The next release that has it. */
  readonly addedIn?: Version;
}

/** Of releases before this one, nothing may be called missing. */
export function knowsModulesOf(version: Version): boolean {
  return inRange(version, '>=2016.11.0');
}

export function namesIn(table: NamesByRange | undefined, version: Version): string[] {
  return Object.entries(table ?? {}).flatMap(([range, names]) => (inRange(version, range) ? names.split(' ') : []));
}

const rangesByName = memoize((table: NamesByRange): ReadonlyMap<string, VersionRange> => {
  const ranges = new Map<string, VersionRange>();
  for (const [range, names] of Object.entries(table).reverse()) {
    for (const name of names.split(' ')) ranges.set(name, range);
  }
  return ranges;
});

export function rangeOfName(table: NamesByRange | undefined, name: string): VersionRange | undefined {
  return table && rangesByName(table).get(name);
}

/** Undefined if the release is in every one of `ranges`, or is older than the data. An undefined range is empty. */
export function absenceFrom(version: Version, ...ranges: (VersionRange | undefined)[]): Absence | undefined {
  const holds = (each: Version): boolean => ranges.every((range) => range !== undefined && inRange(each, range));
  if (!knowsModulesOf(version) || holds(version)) return undefined;
  return remember(absences, `${version},${ranges.join()}`, () => absenceAround(version, holds));
}

const absences = new Map<string, Absence>();

function absenceAround(version: Version, holds: (version: Version) => boolean): Absence {
  const versions = knownReleases()
    .map((release) => release.version)
    .filter(knowsModulesOf);
  const last = versions.findLastIndex((each) => compareVersions(each, version) < 0 && holds(each));
  return {
    removedIn: last === -1 ? undefined : versions[last + 1],
    addedIn: versions.find((each) => compareVersions(each, version) > 0 && holds(each)),
  };
}

/** Users write the keys, and `constructor` is not a module. */
export function own<Item>(table: Readonly<Record<string, Item>> | undefined, key: string): Item | undefined {
  return table && Object.hasOwn(table, key) ? table[key] : undefined;
}
