import type { Version, VersionRange } from '../../packages/core/src/knowledge/version.ts';

interface Versioned {
  readonly version: Version;
}

/** The range of the ascending `releases` that pass `holds`. It stays open at either end that it reaches. */
export function rangeWhere<T extends Versioned>(releases: readonly T[], holds: (release: T) => boolean): VersionRange {
  const intervals: string[][] = [];
  let inside = false;
  for (const [index, release] of releases.entries()) {
    if (holds(release) === inside) continue;
    inside = !inside;
    if (inside) intervals.push(index === 0 ? [] : [`>=${release.version}`]);
    else intervals.at(-1)?.push(`<${release.version}`);
  }
  return intervals.map((bounds) => bounds.join(' ') || '*').join(' || ');
}

/** Each name that any release has, with the range of those that have it. Sorted by name. */
export function rangesByName<T extends Versioned>(
  releases: readonly T[],
  namesOf: (release: T) => Iterable<string>,
): Record<string, VersionRange> {
  const named = releases.map((release) => ({ version: release.version, names: new Set(namesOf(release)) }));
  return Object.fromEntries(
    sortedNames(named.flatMap(({ names }) => [...names])).map((name) => [
      name,
      rangeWhere(named, ({ names }) => names.has(name)),
    ]),
  );
}

/** Each distinct value under the range of the releases that have it, oldest first. */
export function valuesByRange<T extends Versioned, Value>(
  releases: readonly T[],
  valueOf: (release: T) => Value | undefined,
): Record<VersionRange, Value> {
  const ranges: Record<VersionRange, Value> = {};
  for (const value of releases.map(valueOf)) {
    if (value === undefined) continue;
    const text = JSON.stringify(value);
    ranges[rangeWhere(releases, (release) => JSON.stringify(valueOf(release)) === text)] = value;
  }
  return ranges;
}

/** By code unit, so that the output does not depend on the locale. */
export function sortedNames(names: Iterable<string>): string[] {
  return [...new Set(names)].sort();
}
