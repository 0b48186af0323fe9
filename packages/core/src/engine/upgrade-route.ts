import { groupBy } from '../collections.ts';
import { knownReleases } from '../knowledge/releases.ts';
import type { Target } from '../knowledge/target.ts';
import { compareVersions, type Version } from '../knowledge/version.ts';
import type { Finding } from './finding.ts';

/** What moving to one release would bring, in the files. */
export interface Stop {
  readonly release: Version;
  readonly errors: number;
  readonly warnings: number;
}

type BroughtBy = (release: Version) => readonly Finding[];

/** Regressions are mostly mended within a few point releases. */
const NEXT_RELEASES_TRIED = 3;

/** The newest release of each line on the way, and then the target. */
export function route(from: Target, to: Target, broughtBy: BroughtBy): Stop[] {
  const between = knownReleases().filter(
    ({ version, line }) =>
      compareVersions(version, from.version) > 0 && compareVersions(version, to.version) < 0 && line !== to.line,
  );
  const lastOfEachLine = [...groupBy(between, ({ line }) => line).values()].flatMap(
    (releases) => releases.at(-1)?.version ?? [],
  );
  return [...lastOfEachLine, to.version].map((release) => stopAt(release, broughtBy));
}

/** A later release of the target's line that brings less, if there is one. Of equals the newest wins. */
export function betterTarget(to: Target, broughtBy: BroughtBy): Stop | undefined {
  const later = knownReleases().filter(
    ({ version, line }) => line === to.line && compareVersions(version, to.version) > 0,
  );
  const planned = stopAt(to.version, broughtBy);
  let best = planned;
  for (const { version } of new Set([...later.slice(-1), ...later.slice(0, NEXT_RELEASES_TRIED).reverse()])) {
    if (best.errors + best.warnings === 0) break;
    const stop = stopAt(version, broughtBy);
    if ((stop.errors - best.errors || stop.warnings - best.warnings) < 0) best = stop;
  }
  return best === planned ? undefined : best;
}

function stopAt(release: Version, broughtBy: BroughtBy): Stop {
  const severities = broughtBy(release).map(({ severity }) => severity);
  const countOf = (wanted: string): number => severities.filter((severity) => severity === wanted).length;
  return { release, errors: countOf('error'), warnings: countOf('warning') };
}
