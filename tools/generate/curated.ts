import drivers from '../../packages/core/data/curated/drivers.json' with { type: 'json' };
import releases from '../../packages/core/data/curated/releases.json' with { type: 'json' };
import type { ProfileKey } from '../../packages/core/src/knowledge/drivers.ts';
import type { Version, VersionRange } from '../../packages/core/src/knowledge/version.ts';

/** The curated facts that steer generation. Their schemas in `packages/core/data/formats` describe each one. */
export interface Curated {
  readonly oldest: Version;
  readonly irregularTags: readonly { readonly version: Version; readonly released: boolean }[];
  readonly standIns: readonly { readonly version: Version; readonly commit?: string }[];
  readonly profileRules: readonly {
    readonly driver: string;
    readonly releases: VersionRange;
    readonly keys: readonly ProfileKey[];
  }[];
  readonly internalNames: readonly string[];
  readonly structuralOptions: Readonly<Record<'vm' | 'global', readonly string[]>>;
}

export const curated: Curated = {
  oldest: releases.oldest,
  irregularTags: releases.irregularTags,
  standIns: releases.standIns,
  profileRules: drivers.profileRules,
  internalNames: drivers.internalNames,
  structuralOptions: drivers.structuralOptions,
};
