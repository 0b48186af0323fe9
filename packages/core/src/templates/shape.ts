import { memoize, remember } from '../collections.ts';
import type { ExpressionOf, StatementOf } from '../syntax/jinja/ast.ts';
import { UNKNOWN_TEXT } from '../syntax/jinja/index.ts';
import type { OpenedFile } from '../workspace/workspace.ts';
import type { Guard } from './guards.ts';
import type { Scope } from './scope.ts';

export interface Text {
  /** Whether Python 2 holds it as `unicode`, as it does all but ASCII literals. Absent where we cannot tell. */
  readonly unicode?: boolean;
  /** With UNKNOWN_TEXT for the parts that are computed. */
  readonly value?: string;
  readonly hasNewline?: boolean;
  readonly hasComma?: boolean;
  /** Beyond the basic plane, as emoji are. */
  readonly hasAstral?: boolean;
}

export interface ListShape {
  readonly item: Shape;
  /** By position, for a literal. */
  readonly items?: readonly Shape[];
  readonly isTuple?: boolean;
}

export interface MappingShape {
  readonly key: Shape;
  readonly entries: ReadonlyMap<string, Shape>;
  /** The values under keys that we cannot name. */
  readonly others: Shape;
}

/** What `keys()`, `values()` or `items()` gives: a list on Python 2 and a view on Python 3. */
export interface View {
  readonly item: Shape;
  readonly method: string;
  readonly call: ExpressionOf<'call'>;
  readonly file: OpenedFile;
  readonly guard?: Guard;
}

export interface Macro {
  readonly definition: StatementOf<'macro'>;
  readonly file: OpenedFile;
  readonly scope: Scope;
}

/** What a value may be. Each of the first ten fields is one possibility; with none, there is no value. */
export interface Shape {
  readonly unknown?: boolean;
  readonly text?: Text;
  readonly bytes?: boolean;
  readonly number?: boolean;
  readonly boolean?: boolean;
  readonly none?: boolean;
  readonly list?: ListShape;
  readonly mapping?: MappingShape;
  readonly view?: View;
  readonly macro?: Macro;
  /** Where it comes from, such as `pillar:users:*:groups`. Uses of one origin tell about each other. */
  readonly origin?: string;
  /** Data that we cannot see was merged over it. We take that to be of the same type. */
  readonly overridable?: boolean;
  /** It is the very container that the `pillar` variable holds, not a copy. */
  readonly inPillar?: boolean;
}

export const NOTHING: Shape = {};
export const UNKNOWN: Shape = { unknown: true };
export const NUMBER: Shape = { number: true };
export const BOOLEAN: Shape = { boolean: true };
export const NONE: Shape = { none: true };
export const UNICODE: Shape = { text: { unicode: true } };

/** Data that is nested deeper is taken as unknown. */
export const MAX_NESTING = 12;
/** Keys beyond these are not told apart, so that adding them one by one stays cheap. */
const MAX_ENTRIES = 1000;

export function textOf(value: string, unicode: boolean): Shape {
  const hasAstral = /[\u{10000}-\u{10ffff}]/u.test(value);
  return { text: { value, unicode, hasNewline: value.includes('\n'), hasComma: value.includes(','), hasAstral } };
}

/** The string, if it is certain to be that one. */
export function nameIn(shape: Shape | undefined): string | undefined {
  const value = shape && isOnly(shape, 'text') ? shape.text?.value : undefined;
  return value?.includes(UNKNOWN_TEXT) ? undefined : value;
}

export function listOf(item: Shape): Shape {
  return { list: { item } };
}

export function tupleOf(items: readonly Shape[]): Shape {
  return { list: { item: joinAll(items), items, isTuple: true } };
}

export function mappingOf(key: Shape, entries: Iterable<readonly [string, Shape]>, others: Shape = NOTHING): Shape {
  return { mapping: { key, entries: new Map(entries), others } };
}

export function unknownFrom(origin: string | undefined): Shape {
  return { unknown: true, origin };
}

const KINDS = ['unknown', 'text', 'bytes', 'number', 'boolean', 'none', 'list', 'mapping', 'view', 'macro'] as const;
export type ShapeKind = (typeof KINDS)[number];

export function kindsOf(shape: Shape): ShapeKind[] {
  return KINDS.filter((kind) => shape[kind]);
}

export function hasValue(shape: Shape): boolean {
  return shape !== NOTHING && KINDS.some((kind) => shape[kind]);
}

/** It is certain to be of one of these kinds. */
export function isOnly(shape: Shape, ...kinds: readonly ShapeKind[]): boolean {
  return kinds.some((kind) => shape[kind]) && KINDS.every((kind) => !shape[kind] || kinds.includes(kind));
}

/** Halves are joined, since growing one mapping by many would copy it each time. */
export function joinAll(shapes: Iterable<Shape>): Shape {
  const all = [...shapes];
  const joinRange = (start: number, end: number): Shape => {
    const middle = (start + end) >>> 1;
    return end - start <= 1 ? (all[start] ?? NOTHING) : join(joinRange(start, middle), joinRange(middle, end));
  };
  return joinRange(0, all.length);
}

const joinsWith = memoize<MappingShape, WeakMap<MappingShape, MappingShape>>(() => new WeakMap());

/** One or the other. */
export function join(left: Shape, right: Shape, depth = 0): Shape {
  if (left === right || right === NOTHING) return left;
  if (left === NOTHING) return right;
  if (depth > MAX_NESTING) return UNKNOWN;
  const either = (flag: 'unknown' | 'bytes' | 'number' | 'boolean' | 'none' | 'overridable' | 'inPillar'): boolean =>
    left[flag] === true || right[flag] === true;
  return {
    unknown: either('unknown'),
    bytes: either('bytes'),
    number: either('number'),
    boolean: either('boolean'),
    none: either('none'),
    overridable: either('overridable'),
    inPillar: either('inPillar'),
    text: combine(left.text, right.text, joinTexts),
    list: combine(left.list, right.list, (a, b) => joinLists(a, b, depth + 1)),
    mapping: combine(left.mapping, right.mapping, (a, b) =>
      // Shapes share their parts, so without a memory a small file could ask for a vast number of joins.
      remember(joinsWith(a), b, () => mergeMappings(a, b, (x, y) => join(x, y, depth + 1))),
    ),
    view: left.view ?? right.view,
    macro: left.macro ?? right.macro,
    origin: left.origin ?? right.origin,
  };
}

function combine<Part>(a: Part | undefined, b: Part | undefined, both: (a: Part, b: Part) => Part): Part | undefined {
  return a && b && a !== b ? both(a, b) : (a ?? b);
}

function joinTexts(a: Text, b: Text): Text {
  return {
    unicode: a.unicode === true || b.unicode === true ? true : a.unicode === b.unicode ? a.unicode : undefined,
    value: a.value === b.value ? a.value : undefined,
    hasNewline: a.hasNewline === true || b.hasNewline,
    hasComma: a.hasComma === true || b.hasComma,
    hasAstral: a.hasAstral === true || b.hasAstral,
  };
}

function joinLists(a: ListShape, b: ListShape, depth: number): ListShape {
  const isTuple = a.isTuple === true && b.isTuple === true;
  const isRecord = a.items?.length === b.items?.length && a.items?.every((item) => !item.list) === true;
  const items = isRecord ? a.items.map((item, index) => join(item, b.items?.[index] ?? NOTHING, depth)) : undefined;
  return { item: join(a.item, b.item, depth), items, isTuple };
}

export function mergeMappings(a: MappingShape, b: MappingShape, both: (a: Shape, b: Shape) => Shape): MappingShape {
  const entries = new Map(a.entries);
  let others = a.others === NOTHING ? b.others : b.others === NOTHING ? a.others : both(a.others, b.others);
  for (const [name, value] of b.entries) {
    const earlier = entries.get(name);
    if (earlier) entries.set(name, both(earlier, value));
    else if (entries.size < MAX_ENTRIES) entries.set(name, value);
    else others = UNKNOWN;
  }
  return { key: join(a.key, b.key), entries, others };
}
