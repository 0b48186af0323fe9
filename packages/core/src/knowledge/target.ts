import { SetupError } from '../setup-error.ts';
import { joinWords, quote } from '../wording/phrases.ts';
import { lookUpRelease, supportedReleases } from './releases.ts';
import { compareVersions, type Version } from './version.ts';

export type Python = 2 | 3;

/** The Salt that files are checked against. */
export interface Target {
  /** The release whose facts apply. */
  readonly version: Version;
  /** What to call it. This differs from `version` for a release that is newer than the data. */
  readonly label: string;
  readonly line: string;
  /** The interpreters that it may be running on. */
  readonly pythons: readonly Python[];
}

/** `python` counts only where the release ran on both. */
export function targetFor(written: string, python?: Python): Target {
  const found = lookUpRelease(written);
  if (found.kind === 'unknown') {
    const hint = found.nearest.length > 0 ? `the nearest are ${joinWords(found.nearest)}` : 'write one such as 3006.9';
    throw new SetupError(`${quote(written)} is not a Salt release from 0.15.0 on; ${hint}`);
  }
  const { version, line, pythons } = found.release;
  return {
    version,
    line,
    label: found.kind === 'newer' ? written : version,
    pythons: python !== undefined && pythons.includes(python) ? [python] : pythons,
  };
}

export function supportedTargets(): Target[] {
  return supportedReleases().map((release) => targetFor(release.version));
}

export function newestOf(targets: readonly Target[]): Target {
  return targets.reduce((latest, each) => (compareVersions(each.version, latest.version) > 0 ? each : latest));
}
