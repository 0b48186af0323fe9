import type { Span } from '../../source/source-file.ts';

interface ScalarOf<Kind extends string, Type> {
  readonly kind: Kind;
  readonly value: Type;
  /** What Python's `str` makes of the value. */
  readonly text: string;
  /** The text as written, where it was neither quoted nor a block. */
  readonly unquoted?: string;
  readonly span: Span;
}

export type Scalar =
  | ScalarOf<'string' | 'date', string>
  | ScalarOf<'integer' | 'float', number>
  | ScalarOf<'boolean', boolean>
  | ScalarOf<'null', null>;

/** A value that only rendering can tell. It may turn out to be of any type. */
export interface Unknown {
  readonly kind: 'unknown';
  /** The known parts, around `UNKNOWN_TEXT`. */
  readonly text: string;
  readonly span: Span;
}

export interface List {
  readonly kind: 'list';
  readonly items: readonly Value[];
  /** True when a template may add or leave out items. */
  readonly open: boolean;
  readonly span: Span;
}

export interface Mapping {
  readonly kind: 'mapping';
  readonly entries: ReadonlyMap<string, Entry>;
  /** True when there may be keys that we cannot see, so that nothing is certain to be missing. */
  readonly open: boolean;
  readonly span: Span;
}

export interface Entry {
  readonly name: string;
  readonly key: Scalar | Unknown;
  readonly value: Value;
}

/** YAML data as Salt sees it. An alias is the very object that its anchor is, as in Python. */
export type Value = Scalar | Unknown | List | Mapping;

export function emptyMapping(span: Span, open = false): Mapping {
  return { kind: 'mapping', entries: new Map(), open, span };
}

export function isScalar(value: Value): value is Scalar {
  return value.kind !== 'list' && value.kind !== 'mapping' && value.kind !== 'unknown';
}

export function stringOf(value: Value | undefined): string | undefined {
  return value?.kind === 'string' ? value.value : undefined;
}

export function valueOf(mapping: Value | undefined, name: string): Value | undefined {
  return mapping?.kind === 'mapping' ? mapping.entries.get(name)?.value : undefined;
}

/** Present and not null, which is what Salt means by a setting being there. */
export function isSet(mapping: Mapping, name: string): boolean {
  return (valueOf(mapping, name)?.kind ?? 'null') !== 'null';
}

/** Python's truth test; undefined where it cannot be told. */
export function isTruthy(value: Value): boolean | undefined {
  switch (value.kind) {
    case 'unknown':
      return undefined;
    case 'list':
      return value.open ? undefined : value.items.length > 0;
    case 'mapping':
      return value.open ? undefined : value.entries.size > 0;
    default:
      return Boolean(value.value);
  }
}

/** A list's items, or the value alone: for settings that take one or several. */
export function itemsOf(value: Value | undefined): readonly Value[] {
  if (value === undefined || value.kind === 'null') return [];
  return value.kind === 'list' ? value.items : [value];
}

export function sameValue(left: Value, right: Value): boolean {
  if (left === right) return true;
  if (left.kind === 'list') {
    return (
      right.kind === 'list' &&
      left.items.length === right.items.length &&
      left.items.every((item, index) => right.items[index] && sameValue(item, right.items[index]))
    );
  }
  if (left.kind === 'mapping') {
    return (
      right.kind === 'mapping' &&
      left.entries.size === right.entries.size &&
      [...left.entries].every(([name, entry]) => {
        const other = right.entries.get(name);
        return other && sameValue(entry.value, other.value);
      })
    );
  }
  return right.kind === left.kind && right.text === left.text;
}

/** Calls `visit` with every scalar or unknown inside `value`, and the keys that lead to it. */
export function forEachLeaf(
  value: Value,
  visit: (leaf: Scalar | Unknown, path: readonly Entry[]) => void,
  path: Entry[] = [],
): void {
  if (value.kind === 'list') {
    for (const item of value.items) forEachLeaf(item, visit, path);
  } else if (value.kind === 'mapping') {
    for (const entry of value.entries.values()) {
      path.push(entry);
      forEachLeaf(entry.value, visit, path);
      path.pop();
    }
  } else {
    visit(value, path);
  }
}

export interface Leaf {
  readonly value: Scalar | Unknown;
  /** The keys that lead to it. */
  readonly path: readonly Entry[];
}

/** The scalars and unknowns inside `root` that pass a test. */
export function findLeaves(root: Value, test: (leaf: Scalar | Unknown, path: readonly Entry[]) => boolean): Leaf[] {
  const found: Leaf[] = [];
  forEachLeaf(root, (value, path) => {
    if (test(value, path)) found.push({ value, path: [...path] });
  });
  return found;
}

export function pathName(path: readonly Entry[]): string {
  return path.map((entry) => entry.name).join('.');
}

/** Plain JavaScript data, with null for what is unknown. */
export function toPlain(value: Value): unknown {
  switch (value.kind) {
    case 'unknown':
      return null;
    case 'date':
      // To a schema this is not a string, but JSON prints it as one.
      return { toJSON: () => value.text };
    case 'list':
      return value.items.map(toPlain);
    case 'mapping':
      return plainObject(value);
    default:
      return value.value;
  }
}

function plainObject({ entries }: Mapping): object {
  // With no prototype, a key named `__proto__` is a key like any other.
  const object = (entries.has('__proto__') ? Object.create(null) : {}) as Record<string, unknown>;
  for (const [name, entry] of entries) object[name] = toPlain(entry.value);
  return object;
}
