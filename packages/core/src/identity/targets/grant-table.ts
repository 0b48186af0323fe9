import { groupBy, lazy, remember, type Group } from '../../collections.ts';
import { combine, testsOf, verdictOf, type IdTest, type Verdict } from './condition.ts';
import type { Grant } from './grant.ts';
import { TestIndex } from './test-index.ts';

/** One thing that is granted, by any of several targets. */
export type Item = Group<Grant>;

/** An item, as far as an ID gets it. */
export interface Holding {
  readonly verdict: Verdict;
  /** The target that gives it, or may. */
  readonly grant: Grant;
}

export interface GrantChange {
  readonly grant: Grant;
  /** False where it also depends on grains, pillar or Jinja. */
  readonly isCertain: boolean;
}

/** What a minion loses and gains with a new ID. */
export interface Impact {
  readonly lost: readonly GrantChange[];
  readonly gained: readonly GrantChange[];
}

/** The IDs that pass the same tests, and so get the same things. */
export interface IdClass {
  readonly passed: ReadonlySet<IdTest>;
  readonly impacts: Map<IdClass, Impact>;
}

export function itemKey({ kind, owner, name }: Grant): string {
  return `${kind} ${name}\n${owner}`;
}

/** Grants, arranged so that the cost of an ID depends on the targets that it matches, and not on all of them. */
export class GrantTable {
  readonly items: ReadonlyMap<string, Item>;
  private readonly itemsByTest = new Map<IdTest, Set<Item>>();
  private readonly tests: readonly IdTest[];
  private readonly order: ReadonlyMap<Item, number>;
  private readonly classes = new Map<string, IdClass>();
  private readonly index = lazy(() => new TestIndex(this.tests, false));
  private readonly windowsIndex = lazy(() => new TestIndex(this.tests, true));

  constructor(grants: readonly Grant[]) {
    this.items = groupBy(grants, itemKey);
    this.order = new Map(Array.from(this.items.values(), (item, position) => [item, position]));
    for (const item of this.items.values()) {
      for (const test of item.flatMap(({ condition }) => testsOf(condition))) {
        remember(this.itemsByTest, test, () => new Set()).add(item);
      }
    }
    this.tests = [...this.itemsByTest.keys()];
  }

  classOf(id: string, onWindows: boolean): IdClass {
    const positions = (onWindows ? this.windowsIndex() : this.index()).passedBy(id);
    return remember(this.classes, positions.join(), () => ({
      passed: new Set(positions.flatMap((position) => this.tests[position] ?? [])),
      impacts: new Map(),
    }));
  }

  impact(before: IdClass, after: IdClass): Impact {
    return remember(before.impacts, after, () => {
      const differing = [...before.passed, ...after.passed].filter(
        (test) => before.passed.has(test) !== after.passed.has(test),
      );
      const items = [...new Set(differing.flatMap((test) => [...(this.itemsByTest.get(test) ?? [])]))];
      items.sort((left, right) => (this.order.get(left) ?? 0) - (this.order.get(right) ?? 0));
      return difference(items.map((item) => [holdingOf(item, before), holdingOf(item, after)]));
    });
  }
}

export function holdingOf(item: Item, { passed }: IdClass): Holding {
  const verdicts = item.map(({ condition }) => verdictOf(condition, passed));
  const verdict = combine('or', verdicts);
  const giver = verdict === true ? verdicts.indexOf(true) : verdicts.findIndex((each) => each !== false);
  return { verdict, grant: item[giver] ?? item[0] };
}

/** Each pair is one item before and after; undefined stands for not getting it. */
export function difference(pairs: readonly (readonly [Holding | undefined, Holding | undefined])[]): Impact {
  const lost: GrantChange[] = [];
  const gained: GrantChange[] = [];
  for (const [before, after] of pairs) {
    const [had, has] = [before?.verdict ?? false, after?.verdict ?? false];
    if (had === has) continue;
    const isCertain = typeof had === 'boolean' && typeof has === 'boolean';
    if (before && had !== false && has !== true) lost.push({ grant: before.grant, isCertain });
    if (after && has !== false && had !== true) gained.push({ grant: after.grant, isCertain });
  }
  return { lost, gained };
}
