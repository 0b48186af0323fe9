import { groupBy } from '../collections.ts';
import { join, joinAll, NOTHING, type Shape } from './shape.ts';

/** The variables of one block. What the block changes reaches its parent only when the block ends. */
export class Scope {
  readonly bindings = new Map<string, Shape>();
  /** Names that were assigned here, as opposed to outer containers that were changed in place. */
  private readonly assigned = new Set<string>();

  constructor(private readonly parent?: Scope) {}

  lookUp(name: string): Shape | undefined {
    return this.bindings.get(name) ?? this.parent?.lookUp(name);
  }

  assign(name: string, shape: Shape): void {
    this.bindings.set(name, shape);
    this.assigned.add(name);
  }

  mutate(name: string, shape: Shape): void {
    this.bindings.set(name, shape);
  }

  /** Ends an `if`, of whose branches exactly one is taken. They have no variables of their own. */
  absorbBranches(branches: readonly Scope[]): void {
    const changes = branches.flatMap((branch) =>
      Array.from(branch.bindings, ([name, shape]) => ({ name, shape, branch })),
    );
    for (const [name, group] of groupBy(changes, (change) => change.name)) {
      const unchanged = group.length < branches.length ? this.lookUp(name) : undefined;
      this.bindings.set(name, joinAll([...group.map(({ shape }) => shape), unchanged ?? NOTHING]));
      if (group.some(({ branch }) => branch.assigned.has(name))) this.assigned.add(name);
    }
  }

  /** Ends a loop or a `with`, whose assignments end with it. */
  absorbBlock(block: Scope): void {
    for (const [name, shape] of block.bindings) {
      if (!block.assigned.has(name)) this.bindings.set(name, join(shape, this.lookUp(name) ?? NOTHING));
    }
  }
}
