import curated from '../../data/curated/python.json' with { type: 'json' };
import generated from '../../data/generated/imports.json' with { type: 'json' };
import { memoize, remember } from '../collections.ts';
import { absenceFrom, own, rangeOfName, type Absence, type NamesByRange } from './module-records.ts';
import type { Target } from './target.ts';
import { compareVersions, inRange, type Version, type VersionRange } from './version.ts';

/** A dotted name that a release cannot import. `name` is the part of it that is missing. */
export type MissingName = { readonly name: string; readonly successor?: string; readonly source?: string } & (
  | ({ readonly from: 'salt' } & Absence)
  /** The release runs only on this major version. */
  | { readonly from: 'python'; readonly python: 2 | 3 }
  /** Salt's own packages come with `carried`, which lacks it. Another installation may differ. */
  | { readonly from: 'packages'; readonly carried: string }
);

export interface DroppedKeyword {
  readonly keyword: string;
  readonly renamedTo?: string;
  readonly functions: readonly string[];
  readonly consequence: string;
  readonly source: string;
}

type Successors = Readonly<Partial<Record<string, string>>>;

export function runsOnlyOn(python: 2 | 3, { pythons }: Target): boolean {
  return pythons.length === 1 && pythons[0] === python;
}

/** The Python in Salt's own packages, for the releases that bring one. */
function packagedPython({ label, version }: Target): string | undefined {
  const release = /^[\d.]+$/.test(label) ? label : version;
  return curated.packaged.findLast(({ releases }) => inRange(release, releases))?.python;
}

const missingUnder = memoize<Target, Map<string, MissingName | undefined>>(() => new Map());

/** Undefined for a name that the release has, and for one that we know nothing of. */
export function missingName(name: string, target: Target): MissingName | undefined {
  return remember(missingUnder(target), name, () =>
    name.startsWith('salt.') ? missingFromSalt(name, target.version) : missingFromPython(name, target),
  );
}

/** The releases that have this file of Salt's, such as `salt.modules.aptpkg`. */
export function releasesWithFile(name: string): VersionRange | undefined {
  const dot = name.lastIndexOf('.');
  return rangeOfName(own<NamesByRange>(generated.packages, name.slice(0, dot)), name.slice(dot + 1));
}

/** What to write for a built-in name of Python 2 alone: perhaps nothing. Undefined for any other name. */
export function builtinSuccessor(name: string): string | undefined {
  return own<string>(curated.builtins.names, name);
}

export function droppedKeywords(version: Version): DroppedKeyword[] {
  return curated.keywords.filter(({ releases }) => inRange(version, releases));
}

/** What an execution function masks when it is called outside a template. Undefined if it never masks. */
export function maskingBy(name: string, { version, label }: Target): 'nothing' | 'strings' | 'everything' | undefined {
  const { functions, releases, everyTypeReleases } = curated.masking;
  if (!functions.includes(name)) return undefined;
  if (!inRange(version, releases)) return 'nothing';
  return inRange(label, everyTypeReleases) ? 'everything' : 'strings';
}

/** `a`, `a.b`, `a.b.c`. */
function prefixesOf(name: string): string[] {
  // No name in the data has nearly so many parts, and the work grows with the square of their number.
  const parts = name.split('.', 20);
  return parts.map((_, index) => parts.slice(0, index + 1).join('.'));
}

function missingFromSalt(dotted: string, version: Version): MissingName | undefined {
  const outer: VersionRange[] = [];
  for (const name of prefixesOf(dotted).slice(1)) {
    const dot = name.lastIndexOf('.');
    const asMember = rangeOfName(own<NamesByRange>(generated.lostMembers, name.slice(0, dot)), name.slice(dot + 1));
    const redirect = curated.redirects.find((each) => each.name === name);
    const ranges = [releasesWithFile(name), asMember, redirect?.releases].filter((range) => range !== undefined);
    if (ranges.length === 0) return undefined;
    outer.push(ranges.includes('*') ? '*' : ranges.join(' || '));
    const absence = absenceFrom(version, ...outer);
    if (!absence) continue;
    const moved = own<string>(generated.movedUtilities, name.slice('salt.utils.'.length));
    const successor =
      own<string>(curated.successors.names, name) ?? (name.startsWith('salt.utils.') ? moved : undefined);
    return { from: 'salt', name, successor, source: redirect?.source, ...absence };
  }
  return undefined;
}

function missingFromPython(dotted: string, target: Target): MissingName | undefined {
  const prefixes = prefixesOf(dotted);
  if (runsOnlyOn(2, target)) {
    const name = prefixes.find((prefix) => curated.newInPython3.names.includes(prefix));
    return name === undefined ? undefined : { from: 'python', python: 2, name };
  }
  const listedIn = (names: Successors): Pick<MissingName, 'name' | 'successor'> | undefined => {
    const name = prefixes.findLast((prefix) => Object.hasOwn(names, prefix));
    return name === undefined ? undefined : { name, successor: names[name] === '' ? undefined : names[name] };
  };
  for (const { python, names, source } of curated.removals) {
    const found = listedIn(names);
    if (!found) continue;
    if (python === '3.0') return runsOnlyOn(3, target) ? { ...found, source, from: 'python', python: 3 } : undefined;
    const packaged = packagedPython(target);
    if (packaged !== undefined && compareVersions(packaged, python) >= 0) {
      return { ...found, source, from: 'packages', carried: `Python ${packaged}` };
    }
  }
  for (const { library, releases, names, source } of curated.libraries) {
    const found = listedIn(names);
    if (found && inRange(target.version, releases)) return { ...found, source, from: 'packages', carried: library };
  }
  return undefined;
}
