import { remember } from '../collections.ts';
import { isScalar, valueOf } from '../syntax/yaml/value.ts';
import type { SetupFiles } from './setup-files.ts';

interface User {
  readonly setup: { readonly id: string };
  readonly files: SetupFiles;
  standsAlone(): boolean;
}

/** Which setups name a profile in a map or in `extends`. */
export class ProfileUses {
  private readonly setupsByName = new Map<string, Set<string>>();
  private readonly usedByPieces = new Set<string>();

  constructor(users: readonly User[]) {
    for (const user of users) {
      for (const name of namesUsedIn(user.files)) {
        remember(this.setupsByName, name, () => new Set()).add(user.setup.id);
        if (!user.standsAlone()) this.usedByPieces.add(name);
      }
    }
  }

  /** Whether a use may mean the profile of `owner`. Two setups that stand alone share nothing. */
  includes(name: string, owner: User): boolean {
    const setups = this.setupsByName.get(name);
    return setups !== undefined && (setups.has(owner.setup.id) || this.usedByPieces.has(name) || !owner.standsAlone());
  }
}

function namesUsedIn({ maps, profiles }: SetupFiles): string[] {
  const parents = [...profiles.entries.values()].flatMap(({ value }) => {
    const parent = valueOf(value, 'extends');
    return parent && isScalar(parent) ? parent.text : [];
  });
  return [...maps.flatMap((map) => [...map.entries.keys()]), ...parents];
}
