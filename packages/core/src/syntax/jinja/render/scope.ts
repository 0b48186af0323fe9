import type { Value } from '../python/values.ts';

/** The variables of the template, a macro call, a `with` or one pass of a loop. An `if` has none of its own. */
export class Scope {
  private readonly variables = new Map<string, Value>();
  private readonly parent: Scope | undefined;

  constructor(parent?: Scope) {
    this.parent = parent;
  }

  get root(): Scope {
    return this.parent?.root ?? this;
  }

  get(name: string): Value | undefined {
    const value = this.variables.get(name);
    return value === undefined ? this.parent?.get(name) : value;
  }

  set(name: string, value: Value): void {
    this.variables.set(name, value);
  }

  visibleValues(): Value[] {
    return [...this.variables.values(), ...(this.parent?.visibleValues() ?? [])];
  }
}
