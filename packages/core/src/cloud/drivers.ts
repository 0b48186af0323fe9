import { driverHistory, findDriver, type Driver, type DriverHistory } from '../knowledge/drivers.ts';
import { compareVersions, parseRange, type Version } from '../knowledge/version.ts';

export type DriverUse =
  /** The release has it. */
  | { readonly status: 'shipped'; readonly name: string; readonly facts: Driver; readonly factsVersion: Version }
  /** Another release has it. Its nearest facts stand in, so that what else is wrong still shows. */
  | {
      readonly status: 'unavailable';
      readonly name: string;
      readonly facts?: Driver;
      readonly factsVersion: Version;
      readonly history: DriverHistory;
    }
  /** The user declared it, or nobody knows it. */
  | {
      readonly status: 'extra' | 'unknown';
      readonly name: string;
      readonly facts?: undefined;
      readonly factsVersion?: undefined;
    };

export function useDriver(name: string, version: Version, isExtra: (name: string) => boolean): DriverUse {
  const facts = findDriver(name, version);
  if (facts) return { status: 'shipped', name, facts, factsVersion: version };
  if (isExtra(name)) return { status: 'extra', name };
  const history = driverHistory(name);
  if (!history) return { status: 'unknown', name };
  const next = parseRange(history.releases).find(
    ({ from }) => from !== undefined && compareVersions(from, version) > 0,
  );
  const factsVersion = next?.from ?? history.lastVersion;
  return { status: 'unavailable', name, facts: findDriver(name, factsVersion), factsVersion, history };
}
