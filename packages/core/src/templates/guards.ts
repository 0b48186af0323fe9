import type { SourceFile } from '../source/source-file.ts';
import type { Expression } from '../syntax/jinja/ast.ts';
import { isOnly, UNKNOWN, type Shape, type ShapeKind } from './shape.ts';

/** A condition that has a known outcome wherever a piece of code runs, and the conditions around it. */
export interface Guard {
  readonly condition: Expression;
  readonly holds: boolean;
  readonly outer?: Guard;
  /** What all these conditions say of expressions, by their spelling. */
  readonly narrowings: ReadonlyMap<string, Narrowing>;
}

type Narrowing = (shape: Shape) => Shape;

const TESTED_KINDS: Readonly<Record<string, readonly ShapeKind[]>> = {
  string: ['text'],
  number: ['number', 'boolean'],
  mapping: ['mapping'],
  list: ['list'],
  is_list: ['list'],
  is_iter: ['list', 'mapping', 'view'],
  iterable: ['list', 'mapping', 'view', 'text'],
  sequence: ['list', 'mapping', 'text'],
};
/** Beyond these, the oldest are forgotten, so that a long chain of `elif` stays cheap. */
const MAX_NARROWINGS = 32;

/** The same for `a.b` and `a['b']`. Only names and lookups in them have one. */
export function spellingOf(expression: Expression, file: SourceFile): string | undefined {
  if (!['name', 'attribute', 'item', 'call'].includes(expression.kind) || expression.end - expression.start > 200) {
    return undefined;
  }
  return file.text.slice(expression.start, expression.end).replace(/(?:\[|\.get\()['"](\w+)['"][\])]/g, '.$1');
}

export function guardOf(condition: Expression, holds: boolean, outer: Guard | undefined, file: SourceFile): Guard {
  const narrowings = new Map([...(outer?.narrowings ?? [])].slice(-MAX_NARROWINGS));
  const narrow = (subject: Expression, narrowing: Narrowing): void => {
    const spelling = spellingOf(subject, file);
    if (spelling === undefined) return;
    const earlier = narrowings.get(spelling);
    narrowings.set(spelling, earlier && earlier !== narrowing ? (shape) => narrowing(earlier(shape)) : narrowing);
  };
  // `outcome` is absent for a part of the condition that may have gone either way.
  const visit = (part: Expression, outcome: boolean | undefined): void => {
    if (part.kind === 'not') {
      visit(part.operand, outcome === undefined ? undefined : !outcome);
    } else if (part.kind === 'logical') {
      for (const side of [part.left, part.right]) {
        visit(side, outcome === (part.operator === 'and') ? outcome : undefined);
      }
    } else if (part.kind === 'test' || part.kind === 'filter') {
      const { name } = (part.kind === 'test' ? part.test : part.filter).name;
      const kinds = Object.hasOwn(TESTED_KINDS, name) ? TESTED_KINDS[name] : undefined;
      narrow(part.operand, kinds ? (shape) => byType(shape, kinds, outcome) : withoutNone);
    } else {
      narrow(part.kind === 'compare' ? part.first : part, withoutNone);
    }
  };
  visit(condition, holds);
  return { condition, holds, outer, narrowings };
}

/** Whoever tests a value has thought of its being None. */
function withoutNone(shape: Shape): Shape {
  return shape.none ? { ...shape, none: false, unknown: shape.unknown === true || isOnly(shape, 'none') } : shape;
}

/** The origin is dropped, since what other places do with the value no longer tells its type. */
function byType(shape: Shape, kinds: readonly ShapeKind[], outcome: boolean | undefined): Shape {
  if (outcome === undefined) return UNKNOWN;
  const may = (kind: ShapeKind): boolean => kinds.includes(kind) === outcome;
  const isContainer = outcome && shape.unknown === true && kinds.length === 1;
  return {
    unknown: shape.unknown,
    text: may('text') ? (shape.text ?? (isContainer ? {} : undefined)) : undefined,
    number: may('number') && shape.number,
    boolean: may('boolean') && shape.boolean,
    view: may('view') ? shape.view : undefined,
    list: may('list') ? (shape.list ?? (isContainer ? { item: UNKNOWN } : undefined)) : undefined,
    mapping: may('mapping')
      ? (shape.mapping ?? (isContainer ? { key: UNKNOWN, entries: new Map(), others: UNKNOWN } : undefined))
      : undefined,
  };
}
