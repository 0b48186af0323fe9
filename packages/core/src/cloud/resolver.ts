import { groupBy, lazy, remember } from '../collections.ts';
import { sharedDepth } from '../workspace/paths.ts';
import { nearestName } from '../wording/suggest.ts';
import type { Catalogue, Definition } from './definitions.ts';

export interface Lookup<Item> {
  readonly found: readonly Item[];
  /**
   * What it means when nothing is found.
   * - `certain`: we see all that Salt will see.
   * - `likely`: others of the kind are in sight, but the tree need not be complete.
   * - `none-in-sight`: the tree has none of the kind at all.
   * - `unknown`: a name is computed, a file is unreadable, or several definitions could be meant.
   */
  readonly absence: 'certain' | 'likely' | 'none-in-sight' | 'unknown';
  /** A defined name that is close to the one asked for. */
  readonly suggestion?: string;
}

export interface Neighbour<Item> {
  readonly catalogue: Catalogue<Item>;
  /** It is a complete /etc/salt of its own, rather than a piece that may be installed into ours. */
  readonly standsAlone: boolean;
}

const MAX_SUGGESTIONS = 100;

/** Finds a provider or profile by name: in its own setup, and then wherever else the project may keep it. */
export class Resolver<Item extends Definition> {
  private readonly lookups = new Map<string, Lookup<Item>>();
  private misses = 0;

  constructor(
    private readonly own: Catalogue<Item>,
    private readonly place: { readonly directory: string; standsAlone(): boolean },
    private readonly neighbours: () => readonly Neighbour<Item>[],
  ) {}

  find(name: string): Lookup<Item> {
    return remember(this.lookups, name, () => {
      const found = this.own.byName.get(name);
      return found ? { found, absence: 'unknown' } : this.findElsewhere(name);
    });
  }

  private readonly isComplete = lazy(() => this.own.all.length > 0 && this.place.standsAlone());

  private readonly elsewhere = lazy(() => {
    const usable = this.neighbours().filter(({ standsAlone }) => !standsAlone || !this.isComplete());
    const byName = groupBy(
      usable.flatMap(({ catalogue }) => [...catalogue.byName.values()]),
      ([first]) => first?.name,
    );
    return { byName, open: usable.some(({ catalogue }) => catalogue.open) };
  });

  private findElsewhere(name: string): Lookup<Item> {
    const { byName, open } = this.elsewhere();
    const closeness = ([first]: readonly Item[]): number =>
      sharedDepth(this.place.directory, first?.nameSpan.file.path ?? '');
    const [nearest, second] = [...(byName.get(name) ?? [])].sort((a, b) => closeness(b) - closeness(a));
    if (nearest) {
      return { found: second && closeness(second) === closeness(nearest) ? [] : nearest, absence: 'unknown' };
    }
    if (this.own.open || open) return { found: [], absence: 'unknown' };
    if (this.own.all.length + byName.size === 0) return { found: [], absence: 'none-in-sight' };
    // Each suggestion costs a pass over all names, and a tree may have thousands of broken references.
    const suggestion =
      this.misses++ < MAX_SUGGESTIONS ? nearestName(name, [...this.own.byName.keys(), ...byName.keys()]) : undefined;
    return { found: [], absence: this.isComplete() ? 'certain' : 'likely', suggestion };
  }
}
