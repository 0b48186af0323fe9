import curated from '../../data/curated/releases.json' with { type: 'json' };
import generated from '../../data/generated/releases.json' with { type: 'json' };
import { compareVersions, inRange, type Version } from './version.ts';

export interface Release {
  readonly version: Version;
  /** `3006`, `2016.11` or `0.17`. */
  readonly line: string;
  /** The major versions of Python that the release ran on. */
  readonly pythons: readonly (2 | 3)[];
}

export type ReleaseLookup =
  | { readonly kind: 'known'; readonly release: Release }
  /** Later than the data. `release` is the nearest known one. */
  | { readonly kind: 'newer'; readonly release: Release }
  | { readonly kind: 'unknown'; readonly nearest: readonly Version[] };

let releases: readonly Release[] | undefined;

/** Ascending by version. */
export function knownReleases(): readonly Release[] {
  releases ??= generated.versions.map((version) => {
    let pythons: readonly (2 | 3)[] | undefined;
    return {
      version,
      line: lineOf(version),
      // A run asks this of one or two releases, so the ranges are not parsed for the rest.
      get pythons() {
        return (pythons ??= pythonsOf(version));
      },
    };
  });
  return releases;
}

/** The newest known release of each supported line. */
export function supportedReleases(): readonly Release[] {
  return curated.supported.lines.flatMap((line) => newestOfLine(line) ?? []);
}

/** Takes a release, with or without `v`, or a line, which means its newest release. */
export function lookUpRelease(text: string): ReleaseLookup {
  const version = text.trim().replace(/^v/i, '');
  // The first releases of 3000 to 3005 have no `.0`, but people write one.
  const spellings = /^300[0-5]\.0$/.test(version) ? [version, lineOf(version)] : [version];
  const known = knownReleases().find((release) => spellings.includes(release.version)) ?? newestOfLine(version);
  if (known) return { kind: 'known', release: known };

  const number = /^\d+(?:\.\d+)*/.exec(version)?.[0];
  if (number === undefined) return { kind: 'unknown', nearest: supportedReleases().map((release) => release.version) };

  const before = knownReleases().findLast((release) => compareVersions(release.version, number) <= 0);
  const after = knownReleases().find((release) => compareVersions(release.version, number) > 0);
  if (before && /^3\d{3}(?:\.(?:0|[1-9]\d*))?$/.test(version)) {
    const continuesSupportedLine = before.line === lineOf(version) && supportedReleases().includes(before);
    if (!after || continuesSupportedLine) return { kind: 'newer', release: before };
  }
  return { kind: 'unknown', nearest: [before, after].flatMap((release) => release?.version ?? []) };
}

export function lineOf(version: Version): string {
  const parts = version.split('.');
  return parts.slice(0, Number(parts[0]) >= 3000 ? 1 : 2).join('.');
}

function newestOfLine(line: string): Release | undefined {
  return knownReleases().findLast((release) => release.line === line);
}

function pythonsOf(version: Version): (2 | 3)[] {
  return curated.pythons.filter((entry) => inRange(version, entry.releases)).map((entry) => entry.python as 2 | 3);
}
