import data from '../../data/curated/platforms.json' with { type: 'json' };
import { lazy } from '../collections.ts';
import { compareVersions, inRange, type Version, type VersionRange } from './version.ts';
import type { Dialect } from '../syntax/shell/evaluate/index.ts';

/** What a bootstrap script can find out about a freshly made machine. */
export interface HostFacts {
  readonly sh: Dialect;
  /** Absent where the command is. */
  readonly lsbRelease?: { readonly id: string; readonly release: string; readonly description: string };
  /** By absolute path. Every release file in `/etc` must be here or among the links. */
  readonly files: Readonly<Record<string, string>>;
  readonly symlinks: Readonly<Record<string, string>>;
}

/** See `data/formats/curated-platforms.schema.json`. */
interface SystemVersion {
  readonly version: string;
  readonly codename?: string;
  readonly endOfLife?: string;
  readonly endOfLifeUncertain?: boolean;
  readonly supported?: VersionRange;
  readonly uncertain?: VersionRange;
  readonly aarch64?: VersionRange;
  readonly like?: string;
  readonly host?: HostFacts;
}

interface System {
  readonly id: string;
  readonly name: string;
  readonly family: string;
  readonly imageNames: readonly string[];
  readonly architectures: readonly string[];
  readonly versions: readonly SystemVersion[];
}

export interface Platform extends Omit<SystemVersion, 'like' | 'host'>, Pick<System, 'family' | 'imageNames'> {
  /** `os:version:architecture`. */
  readonly id: string;
  readonly os: string;
  readonly architecture: string;
  /** `Amazon Linux 2023`. */
  readonly name: string;
  readonly host: () => HostFacts;
  /** The host facts are those of a neighbouring version, renumbered. */
  readonly isInferred: boolean;
  readonly isUsers: boolean;
}

/** `uncertain` where the sources disagree or the support is best effort; `unknown` for a release before the data. */
export type Support = 'supported' | 'uncertain' | 'not-listed' | 'unknown';

export const builtInPlatforms = lazy((): readonly Platform[] =>
  (data.systems as unknown as readonly System[]).flatMap((system) =>
    system.versions.flatMap((entry) => {
      const host = lazy(() => entry.host ?? inferredHost(system, entry));
      return system.architectures.map((architecture) => platformOf(system, entry, architecture, host));
    }),
  ),
);

/** Spelt out, and with the host left until it is needed, because every lint of a profile builds the table. */
function platformOf(system: System, entry: SystemVersion, architecture: string, host: () => HostFacts): Platform {
  const { version } = entry;
  return {
    id: `${system.id}:${version}:${architecture}`,
    os: system.id,
    version,
    architecture,
    name: /^\d/.test(version) ? `${system.name} ${version}` : system.name,
    family: system.family,
    imageNames: system.imageNames,
    codename: entry.codename,
    endOfLife: entry.endOfLife,
    endOfLifeUncertain: entry.endOfLifeUncertain,
    supported: entry.supported,
    uncertain: entry.uncertain,
    aarch64: entry.aarch64,
    isInferred: entry.like !== undefined,
    isUsers: false,
    host,
  };
}

function inferredHost({ id, versions }: System, { version, like = '' }: SystemVersion): HostFacts {
  const model = versions.find((each) => each.version === like)?.host;
  if (!model) throw new Error(`platform ${id}:${version} has no host facts`);
  return renumbered(model, like, version);
}

/** The table with the user's own, which replace entries of the same id. */
export function allPlatforms(own: readonly Platform[] = []): readonly Platform[] {
  if (own.length === 0) return builtInPlatforms();
  return [...new Map([...builtInPlatforms(), ...own].map((platform) => [platform.id, platform])).values()];
}

export function supportOf(platform: Platform, release: Version): Support {
  const covers = (range: VersionRange | undefined): boolean => range !== undefined && inRange(release, range);
  if (platform.isUsers && covers(platform.supported)) return 'supported';
  if (compareVersions(release, data.coverage.knownFrom) < 0) return 'unknown';
  if (!covers(platform.supported)) return covers(platform.uncertain) ? 'uncertain' : 'not-listed';
  const isCertain =
    compareVersions(release, data.coverage.certainFrom) >= 0 &&
    (platform.architecture !== 'aarch64' || covers(platform.aarch64));
  return isCertain ? 'supported' : 'uncertain';
}

/** @param today As `YYYY-MM-DD`. Undefined where no end is known. */
export function isMaintained({ endOfLife }: Platform, today: string): boolean | undefined {
  return endOfLife === undefined ? undefined : today <= endOfLife;
}

/** The same host with another version number wherever it gives one. */
export function renumbered(host: HostFacts, from: string, to: string): HostFacts {
  const number = new RegExp(`(?<![\\d.])${from.replace(/\W/g, '\\$&')}(?:\\.\\d+)*(?!\\d)`, 'g');
  const change = (text: string): string => text.replace(number, () => to);
  const { lsbRelease, files } = host;
  return {
    ...host,
    lsbRelease: lsbRelease && {
      ...lsbRelease,
      release: change(lsbRelease.release),
      description: change(lsbRelease.description),
    },
    files: Object.fromEntries(Object.entries(files).map(([path, text]) => [path, change(text)])),
  };
}
