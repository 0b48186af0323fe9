import { lazy, remember } from '../collections.ts';
import { nearestName } from '../wording/suggest.ts';
import type { Catalogue, Definition } from './definitions.ts';
import { MAX_SUGGESTIONS, type Neighbourhood, type Place } from './neighbourhood.ts';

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

/** Finds a provider or profile by name: in its own setup, and then wherever else the project may keep it. */
export class Resolver<Item extends Definition> {
  private readonly lookups = new Map<string, Lookup<Item>>();
  private misses = 0;

  constructor(
    private readonly own: Catalogue<Item>,
    private readonly place: Place & { standsAlone(): boolean },
    private readonly neighbourhood: () => Neighbourhood<Item>,
  ) {}

  find(name: string): Lookup<Item> {
    return remember(this.lookups, name, () => {
      const found = this.own.byName.get(name);
      return found ? { found, absence: 'unknown' } : this.findElsewhere(name);
    });
  }

  private readonly isComplete = lazy(() => this.own.all.length > 0 && this.place.standsAlone());

  private findElsewhere(name: string): Lookup<Item> {
    const { own, place } = this;
    const others = this.isComplete() ? this.neighbourhood().pieces() : this.neighbourhood();
    const found = others.nearest(name, place);
    if (found || own.open || others.mayHideNames(place)) return { found: found ?? [], absence: 'unknown' };
    if (own.all.length === 0 && !others.hasNames(place)) return { found: [], absence: 'none-in-sight' };
    return { found: [], absence: this.isComplete() ? 'certain' : 'likely', suggestion: this.suggest(name, others) };
  }

  private suggest(name: string, others: Neighbourhood<Item>): string | undefined {
    if (this.misses++ >= MAX_SUGGESTIONS) return undefined;
    const elsewhere = others.suggest(name);
    return nearestName(name, [...this.own.byName.keys(), ...(elsewhere === undefined ? [] : [elsewhere])]);
  }
}
