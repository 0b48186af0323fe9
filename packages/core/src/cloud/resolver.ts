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

interface Neighbour<Item> {
  /** Of its setup. */
  readonly id: string;
  readonly catalogue: Catalogue<Item>;
  /** It is a complete /etc/salt of its own, rather than a piece that may be installed into ours. */
  readonly standsAlone: boolean;
}

/** What a project's setups define, arranged so that a lookup does not visit each of them. */
export interface Neighbourhood<Item> {
  readonly byName: ReadonlyMap<string, readonly { neighbour: Neighbour<Item>; items: readonly Item[] }[]>;
  readonly open: readonly Neighbour<Item>[];
  readonly inhabited: readonly Neighbour<Item>[];
}

export function neighbourhoodOf<Item>(neighbours: readonly Neighbour<Item>[]): Neighbourhood<Item> {
  const definitions = neighbours.flatMap((neighbour) =>
    Array.from(neighbour.catalogue.byName, ([name, items]) => ({ name, neighbour, items })),
  );
  return {
    byName: groupBy(definitions, ({ name }) => name),
    open: neighbours.filter(({ catalogue }) => catalogue.open),
    inhabited: neighbours.filter(({ catalogue }) => catalogue.byName.size > 0),
  };
}

const MAX_SUGGESTIONS = 100;

/** Finds a provider or profile by name: in its own setup, and then wherever else the project may keep it. */
export class Resolver<Item extends Definition> {
  private readonly lookups = new Map<string, Lookup<Item>>();
  private misses = 0;

  constructor(
    private readonly own: Catalogue<Item>,
    private readonly place: { readonly id: string; readonly directory: string; standsAlone(): boolean },
    private readonly neighbourhood: () => Neighbourhood<Item>,
  ) {}

  find(name: string): Lookup<Item> {
    return remember(this.lookups, name, () => {
      const found = this.own.byName.get(name);
      return found ? { found, absence: 'unknown' } : this.findElsewhere(name);
    });
  }

  private readonly isComplete = lazy(() => this.own.all.length > 0 && this.place.standsAlone());

  private readonly isUsable = ({ id, standsAlone }: Neighbour<Item>): boolean =>
    id !== this.place.id && (!standsAlone || !this.isComplete());

  private findElsewhere(name: string): Lookup<Item> {
    const { byName, open, inhabited } = this.neighbourhood();
    const definitions = byName.get(name)?.filter(({ neighbour }) => this.isUsable(neighbour)) ?? [];
    const closeness = ([first]: readonly Item[]): number =>
      sharedDepth(this.place.directory, first?.nameSpan.file.path ?? '');
    const [nearest, second] = definitions.map(({ items }) => items).sort((a, b) => closeness(b) - closeness(a));
    if (nearest) {
      return { found: second && closeness(second) === closeness(nearest) ? [] : nearest, absence: 'unknown' };
    }
    if (this.own.open || open.some(this.isUsable)) return { found: [], absence: 'unknown' };
    if (this.own.all.length === 0 && !inhabited.some(this.isUsable)) return { found: [], absence: 'none-in-sight' };
    // Each suggestion costs a pass over all names, and a tree may have thousands of broken references.
    const suggestion = this.misses++ < MAX_SUGGESTIONS ? nearestName(name, this.namesInSight()) : undefined;
    return { found: [], absence: this.isComplete() ? 'certain' : 'likely', suggestion };
  }

  private readonly namesInSight = lazy(() =>
    [
      this.own,
      ...this.neighbourhood()
        .inhabited.filter(this.isUsable)
        .map(({ catalogue }) => catalogue),
    ].flatMap(({ byName }) => [...byName.keys()]),
  );
}
