import type { Range } from '../../../source/range.ts';
import { spend, spendOnItems, spendOnText } from './budget.ts';
import { unmodelled } from './failures.ts';

/** A Python value. An `int` is a bigint, a `float` a number and `None` is null. */
export type Value =
  string | bigint | number | boolean | null | Container | Loop | Callable | Markup | Undefined | Unknown;

export interface CallArguments {
  readonly positional: readonly Value[];
  readonly keywords: ReadonlyMap<string, Value>;
}

/** Text with UNKNOWN_TEXT for the parts that are not known, and offsets at which it may hold more or less. */
export interface Sketch {
  readonly text: string;
  readonly gaps: readonly number[];
}

export class Unknown {
  /** Equal for values computed in the same way from the same things. */
  readonly id: number;
  /** Values that this may be, or be a part of, and that changing it would therefore change. */
  origins: readonly Value[] = [];
  /** Set on a string of which some is known. */
  sketch?: Sketch;
  /** Set on the result of `not`. */
  opposite?: Unknown;
  /** Set on `x == 'text'`, to the id of `x`: of all such comparisons, at most one holds. */
  subject?: number;
  /** How far this is along `salt.module.function`, where `salt` holds no functions. */
  saltPath?: 'root' | 'module' | 'function';
  /** Set on `grains`, `salt` and what is reached from them by constant names: `salt.grains.get`. */
  hostPath?: string;

  constructor(id: number) {
    this.id = id;
  }
}

export class Undefined {
  readonly range: Range;
  /** What to report on use. Absent for an inline `if` without `else`, which may be printed, tested and iterated. */
  readonly complaint: string | undefined;

  constructor(range: Range, complaint?: string) {
    this.range = range;
    this.complaint = complaint;
  }
}

/** A string that escapes whatever is added to it, so only its printed form is modelled. */
export class Markup {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

export class Callable {
  readonly call: (args: CallArguments) => Value;
  /** The collection that a method belongs to, and whether the method changes it. */
  readonly receiver?: Container;
  readonly mutates: boolean;

  constructor(call: (args: CallArguments) => Value, receiver?: Container, mutates = false) {
    this.call = call;
    this.receiver = receiver;
    this.mutates = mutates;
  }
}

export abstract class Container {
  /** Set once something we cannot follow may have changed the contents. */
  forgotten = false;
  /** What stands for this container once it is stale. */
  standIn?: Unknown;

  get stale(): boolean {
    return this.forgotten;
  }

  abstract children(): Iterable<Value>;
}

export class Sequence extends Container {
  /** A view is what `dict.keys()` returns, and a generator what `map` and `select` return. */
  readonly type: 'list' | 'tuple' | 'range' | 'view' | 'generator';
  readonly items: Value[];

  constructor(type: Sequence['type'], items: Value[]) {
    super();
    this.type = type;
    this.items = items;
  }

  children(): Iterable<Value> {
    return this.items;
  }
}

export class Dict extends Container {
  /** Pairs by the hash of their key. */
  readonly entries = new Map<string, readonly [Value, Value]>();
  revision = 0;

  get(key: Value): Value | undefined {
    return this.entries.get(hash(key))?.[1];
  }

  set(key: Value, value: Value): void {
    const hashed = hash(key);
    this.entries.set(hashed, [this.entries.get(hashed)?.[0] ?? key, value]);
    this.revision++;
  }

  delete(key: Value): void {
    this.entries.delete(hash(key));
    this.revision++;
  }

  pairs(): (readonly [Value, Value])[] {
    spendOnItems(this.entries.size);
    return [...this.entries.values()];
  }

  children(): Iterable<Value> {
    return this.pairs().map(([, value]) => value);
  }
}

/** Follows its dictionary on Python 3 but not on Python 2, so it is unknown once that changes. */
export class DictView extends Sequence {
  private readonly dict: Dict;
  private readonly revision: number;

  constructor(dict: Dict, items: Value[]) {
    super('view', items);
    this.dict = dict;
    this.revision = dict.revision;
  }

  override get stale(): boolean {
    return this.dict.forgotten || this.dict.revision !== this.revision;
  }
}

export class Namespace extends Container {
  readonly attributes = new Map<string, Value>();

  children(): Iterable<Value> {
    return this.attributes.values();
  }
}

/** The `loop` variable. */
export class Loop {
  index = 0;
  readonly items: readonly Value[];
  readonly depth: number;
  /** Set on a recursive loop. */
  readonly recurse: Callable | undefined;
  /** Set on a filtered loop: fills `items` up to `count`, if there are that many. */
  lookAhead?: (count: number) => void;

  constructor(items: readonly Value[], depth: number, recurse?: Callable) {
    this.items = items;
    this.depth = depth;
    this.recurse = recurse;
  }
}

export const list = (items: Value[]): Sequence => new Sequence('list', items);
export const tuple = (items: Value[]): Sequence => new Sequence('tuple', items);
export const generator = (items: Value[]): Sequence => new Sequence('generator', items);

export function dict(pairs: Iterable<readonly [Value, Value]>): Dict {
  const result = new Dict();
  for (const [key, value] of pairs) result.set(key, value);
  return result;
}

export function isNumber(value: Value): value is bigint | number | boolean {
  return typeof value === 'bigint' || typeof value === 'number' || typeof value === 'boolean';
}

export function isListOrTuple(value: Value): value is Sequence & { type: 'list' | 'tuple' } {
  return value instanceof Sequence && (value.type === 'list' || value.type === 'tuple');
}

/** A scalar, list, tuple or dictionary: the types whose operators are modelled in full. */
export function isPlainData(value: Value): boolean {
  return typeof value !== 'object' || value === null || value instanceof Dict || isListOrTuple(value);
}

export function known(value: Value): Exclude<Value, Unknown | Undefined> {
  const isOpaque =
    value instanceof Unknown || value instanceof Undefined || (value instanceof Container && value.stale);
  return isOpaque ? unmodelled() : value;
}

function hash(key: Value): string {
  if (typeof key === 'string') {
    spendOnText(key.length);
    return `s${key}`;
  }
  if (key === null) return 'none';
  if (isNumber(key)) return typeof key === 'number' && !Number.isInteger(key) ? String(key) : String(BigInt(key));
  if (!(key instanceof Sequence) || key.type !== 'tuple' || key.stale) return unmodelled();
  spend(key.items.length);
  const parts = key.items
    .map(hash)
    .map((part) => `${part.length}:${part}`)
    .join('');
  spendOnText(parts.length);
  return `(${parts}`;
}
