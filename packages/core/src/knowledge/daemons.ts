import curated from '../../data/curated/daemons.json' with { type: 'json' };
import generated from '../../data/generated/daemon-options.json' with { type: 'json' };
import { absenceFrom, knowsModulesOf, namesIn, rangeOfName, type NamesByRange } from './module-records.ts';
import { inRange, intervalAround, type Version, type VersionRange } from './version.ts';

export type Daemon = 'master' | 'minion';

/** `message` goes on from "Salt VERSION". */
interface Advice {
  readonly message: string;
  readonly help: string;
  readonly source: string;
}

export interface RemovedOption {
  readonly removedIn: Version;
  readonly rename?: { readonly renamedTo: string; readonly consequence: string; readonly source: string };
}

export interface RemovedValue extends Advice {
  readonly path: readonly string[];
  /** Without it, any value that is true is meant. */
  readonly value?: string;
}

export interface DefaultChange extends Advice {
  readonly option: string;
  /** Options which show that the change matters. */
  readonly signs: readonly string[];
}

/** What a daemon at the new release means for its peers at the old one. */
export interface Skew extends Advice {
  readonly id: string;
  readonly daemon: Daemon;
  readonly severity: 'info' | 'warning';
  /** An option without which it does not matter. */
  readonly onlyWith?: string;
  readonly liftedBy?: { readonly option: string; readonly below: number };
}

export interface DaemonRegression extends Omit<Advice, 'help'> {
  readonly option: string;
  readonly fixedIn?: Version;
}

/** Salt's tables are incomplete, since modules read keys of their own: only what has left them is known to be dead. */
export function removedOption(daemon: Daemon, option: string, version: Version): RemovedOption | undefined {
  const range = rangeOfName(generated[daemon], option);
  if (range === undefined || curated.stillRead.options.includes(option)) return undefined;
  const { removedIn, addedIn } = absenceFrom(version, range) ?? {};
  // One that a later release has again was added to an older line, and has not reached this one.
  if (removedIn === undefined || addedIn !== undefined) return undefined;
  return { removedIn, rename: curated.renames.find((rename) => rename.option === option) };
}

/** The options that Salt's own table of defaults has in a release. */
export function daemonOptions(daemon: Daemon, version: Version): string[] {
  return namesIn(generated[daemon], version);
}

/** Undefined for an option that no release has in its table of defaults. */
export function daemonOptionReleases(daemon: Daemon, option: string): VersionRange | undefined {
  return curated.stillRead.options.includes(option) ? undefined : rangeOfName(generated[daemon], option);
}

export function removedValues(version: Version): RemovedValue[] {
  return curated.removedValues.filter(({ releases }) => inRange(version, releases));
}

/** The changes of default whose consequence is known. */
export function defaultChanges(daemon: Daemon, from: Version, to: Version): DefaultChange[] {
  return curated.defaults.filter(
    ({ daemons, releases }) => daemons.includes(daemon) && !inRange(from, releases) && inRange(to, releases),
  );
}

/** Every literal default that differs between two releases. */
export function differingDefaults(
  daemon: Daemon,
  from: Version,
  to: Version,
): { option: string; before: string; after: string }[] {
  if (!knowsModulesOf(from) || !knowsModulesOf(to)) return [];
  return Object.entries<NamesByRange>(generated.defaults[daemon]).flatMap(([option, values]) => {
    const [before, after] = [namesIn(values, from)[0], namesIn(values, to)[0]];
    const isSame = before === after || curated.respeltDefaults.options.includes(option);
    return before === undefined || after === undefined || isSame ? [] : { option, before, after };
  });
}

export function skewBetween(from: Version, to: Version): Skew[] {
  return curated.skew.filter((skew) => inRange(from, skew.from) && inRange(to, skew.to)) as Skew[];
}

export function daemonRegressions(daemon: Daemon, version: Version): DaemonRegression[] {
  return curated.regressions.flatMap((regression) => {
    const interval = regression.daemon === daemon ? intervalAround(version, regression.releases) : undefined;
    return interval ? { ...regression, fixedIn: interval.until } : [];
  });
}
