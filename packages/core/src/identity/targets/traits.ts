import table from '../../../data/curated/targeting.json' with { type: 'json' };
import { remember } from '../../collections.ts';
import { inRange, type Version, type VersionRange } from '../../knowledge/version.ts';

/** How one release picks minions. `data/curated/targeting.json` explains each trait. */
export type Targeting = Readonly<Record<keyof typeof table.traits, boolean>>;

const byVersion = new Map<Version, Targeting>();

export function targetingOf(version: Version): Targeting {
  return remember(byVersion, version, () => {
    const traits = Object.entries<{ releases: VersionRange }>(table.traits);
    return Object.fromEntries(traits.map(([name, { releases }]) => [name, inRange(version, releases)])) as Targeting;
  });
}
