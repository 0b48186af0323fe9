import { remember } from '../collections.ts';
import type { Shape } from './shape.ts';

/** What a template does with a value, as far as that tells its type. */
export type Use = 'container' | 'scalar' | 'serialised' | 'type-tested';

/** The uses of values whose type is otherwise unknown, by origin. */
export class Uses {
  private readonly byOrigin = new Map<string, Set<Use>>();

  note({ origin }: Shape, use: Use): void {
    if (origin !== undefined) remember(this.byOrigin, origin, () => new Set<Use>()).add(use);
  }

  of(origin: string | undefined): ReadonlySet<Use> {
    return (origin === undefined ? undefined : this.byOrigin.get(origin)) ?? new Set();
  }
}
