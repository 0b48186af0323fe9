import { remember } from '../collections.ts';

/** A Salt version as Salt writes it: `3006.9`, `2015.8.8.2`, `3000`. */
export type Version = string;

/**
 * A set of versions, such as `>=2016.11.0 <2016.11.2 || >=3000`, or `*` for all. Release lines are maintained side
 * by side, so a change that reached 3006.9 and 3007.2 is `>=3006.9 <3007.0 || >=3007.2`.
 */
export type VersionRange = string;

export interface Interval {
  /** The first version inside, if there is a lower bound. */
  readonly from?: Version;
  /** The first version outside, if there is an upper bound. */
  readonly until?: Version;
}

// A run compares the same few hundred versions and ranges thousands of times.
const partsByVersion = new Map<Version, readonly number[]>();
const intervalsByRange = new Map<VersionRange, readonly Interval[]>();
const verdictsByVersion = new Map<Version, Map<VersionRange, boolean>>();

function partsOf(version: Version): readonly number[] {
  return remember(partsByVersion, version, () => version.split('.').map(Number));
}

export function compareVersions(left: Version, right: Version): number {
  const leftParts = partsOf(left);
  const rightParts = partsOf(right);
  for (let index = 0; index < Math.max(leftParts.length, rightParts.length); index++) {
    const difference = (leftParts[index] ?? 0) - (rightParts[index] ?? 0);
    if (difference !== 0) return difference;
  }
  return 0;
}

export function parseRange(range: VersionRange): readonly Interval[] {
  return remember(intervalsByRange, range, () => {
    if (range === '*') return [{}];
    return range.split(' || ').map((interval) => {
      const bounds = /^(?:>=([\d.]+))? ?(?:<([\d.]+))?$/.exec(interval);
      if (!bounds || interval === '') throw new Error(`"${range}" is not a version range`);
      return { from: bounds[1], until: bounds[2] };
    });
  });
}

/** The part of `range` that holds `version`. */
export function intervalAround(version: Version, range: VersionRange): Interval | undefined {
  return parseRange(range).find(
    ({ from, until }) =>
      (from === undefined || compareVersions(version, from) >= 0) &&
      (until === undefined || compareVersions(version, until) < 0),
  );
}

export function inRange(version: Version, range: VersionRange): boolean {
  const verdicts =
    verdictsByVersion.get(version) ?? remember(verdictsByVersion, version, () => new Map<string, boolean>());
  return verdicts.get(range) ?? remember(verdicts, range, () => intervalAround(version, range) !== undefined);
}
