import { remember } from '../collections.ts';
import { inRange, type Version, type VersionRange } from '../knowledge/version.ts';
import behaviours from '../../data/curated/cloud-loading.json' with { type: 'json' };

/** How one release loads salt-cloud's files. `data/curated/cloud-loading.json` explains each trait. */
export type Behaviour = Readonly<Record<keyof typeof behaviours.traits, boolean>>;

const byVersion = new Map<Version, Behaviour>();

export function behaviourOf(version: Version): Behaviour {
  return remember(byVersion, version, () => {
    const traits = Object.entries<{ releases: VersionRange }>(behaviours.traits);
    return Object.fromEntries(traits.map(([name, { releases }]) => [name, inRange(version, releases)])) as Behaviour;
  });
}
