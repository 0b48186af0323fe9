import { memoize, remember } from '../collections.ts';
import {
  hasValue,
  isOnly,
  join,
  joinAll,
  kindsOf,
  MAX_NESTING,
  mergeMappings,
  NOTHING,
  UNKNOWN,
  type MappingShape,
  type Shape,
} from './shape.ts';

/** Stands in an origin for a key or an index that we do not know. */
const ANY = '*';
const MAX_ORIGIN_LENGTH = 400;

export const valuesOf = memoize((mapping: MappingShape): Shape =>
  joinAll([...mapping.entries.values(), mapping.others]),
);

function inside(parent: Shape, step: string, found: Shape): Shape {
  const origin =
    parent.origin !== undefined && parent.origin.length < MAX_ORIGIN_LENGTH ? `${parent.origin}:${step}` : undefined;
  const { overridable = found.overridable, inPillar = found.inPillar } = parent;
  if (!hasValue(found)) return { unknown: true, origin, inPillar };
  return { ...found, origin: found.origin ?? origin, overridable: overridable === true || found.overridable, inPillar };
}

/** `parent[name]`, or any of its values where the name is not known. */
export function memberOf(parent: Shape, name: string | undefined): Shape {
  const { mapping, list, text } = parent;
  if (name !== undefined) {
    const found = mapping?.entries.get(name) ?? mapping?.others ?? NOTHING;
    return inside(parent, name, parent.unknown && found !== NOTHING ? join(found, UNKNOWN) : found);
  }
  const found = joinAll([mapping ? valuesOf(mapping) : NOTHING, list?.item ?? parent.view?.item ?? NOTHING]);
  // Values of mixed types say nothing of the one that is picked.
  const isMixed = kindsOf(found).some((kind) => kind !== 'list' && kind !== 'mapping') && (found.list ?? found.mapping);
  if (isMixed) return inside(parent, ANY, NOTHING);
  return inside(parent, ANY, text && isOnly(parent, 'text') ? { text: { unicode: text.unicode } } : found);
}

export function elementAt(parent: Shape, index: number): Shape {
  const known = parent.list?.items?.at(index);
  return known ? inside(parent, ANY, known) : memberOf(parent, undefined);
}

/** Follows Salt's `a:b:c`. */
export function memberAt(root: Shape, path: readonly (string | undefined)[]): Shape {
  return path.reduce(
    (parent: Shape, step) =>
      parent.list && /^\d+$/.test(step ?? '') ? elementAt(parent, Number(step)) : memberOf(parent, step),
    root,
  );
}

/** What a loop over it gives. */
export function iterate(parent: Shape): Shape {
  const { mapping, list, view } = parent;
  if (mapping && !list && !view) return hasValue(mapping.key) ? mapping.key : UNKNOWN;
  return inside(parent, ANY, joinAll([list?.item ?? NOTHING, view?.item ?? NOTHING, mapping?.key ?? NOTHING]));
}

/** `top` merged over `base`: at every level, as Salt merges, or at the first alone, as `dict.update` does. */
export function overlay(base: Shape, top: Shape, deep: boolean): Shape {
  const done = new Map<Shape, Map<Shape, Shape>>();
  const merge = (under: Shape, over: Shape, depth: number): Shape => {
    if (!hasValue(over)) return under;
    if (isOnly(over, 'unknown')) return { ...under, overridable: true, origin: under.origin ?? over.origin };
    const [lower, upper] = [under.mapping, over.mapping];
    if (depth > 0 && (!deep || !lower || !upper)) return over;
    if (depth > MAX_NESTING) return UNKNOWN;
    if (!upper) return over.unknown ? { ...under, overridable: true } : under;
    if (!lower) return { ...over, overridable: true };
    return remember(
      remember(done, under, () => new Map<Shape, Shape>()),
      over,
      () => ({
        mapping: mergeMappings(lower, upper, (a, b) => (deep ? merge(a, b, depth + 1) : b)),
        origin: under.origin ?? over.origin,
        overridable: [under.overridable, under.unknown, over.overridable, over.unknown].includes(true),
      }),
    );
  };
  return merge(base, top, 0);
}

/** A value that may be missing, with what stands in for it. */
export function orElse(value: Shape, fallback: Shape | undefined): Shape {
  if (!fallback) return value;
  // An empty fallback beside data that we have seen adds nothing to its type.
  const isPlaceholder = isOnly(fallback, 'none') || fallback.text?.value === '';
  return isPlaceholder && !value.unknown ? value : join(value, fallback);
}
