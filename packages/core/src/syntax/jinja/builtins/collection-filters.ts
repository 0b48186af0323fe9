import { getItem } from '../python/access.ts';
import { asFlag, asInteger, asString, NO_KEYWORDS, required } from '../python/arguments.ts';
import { equals, order, sorted } from '../python/compare.ts';
import { PythonError, unmodelled } from '../python/failures.ts';
import { calculate } from '../python/operators.ts';
import { joinText, str } from '../python/print.ts';
import { characters, isTruthy, itemsOf, lengthOf } from '../python/inspect.ts';
import {
  Dict,
  generator,
  isListOrTuple,
  isNumber,
  known,
  list,
  Markup,
  Sequence,
  tuple,
  Undefined,
  type CallArguments,
  type Value,
} from '../python/values.ts';
import { taking, type Filter } from './filter.ts';
import { applyTest } from './predicates.ts';

export type FilterLookup = (name: string) => Filter | undefined;

const NOWHERE = { start: 0, end: 0 };

/** Follows an `attribute` argument such as `'disks.0.size'`. */
function follow(item: Value, path: Value = null): Value | undefined {
  if (path === null) return item;
  const keys =
    typeof path === 'string' ? path.split('.').map((key) => (/^\d+$/.test(key) ? BigInt(key) : key)) : [path];
  return keys.reduce<Value | undefined>((object, key) => getItem(required(object), key), item);
}

function sortKey(value: Value | undefined, caseSensitive: Value | undefined): Value {
  return typeof value === 'string' && !asFlag(caseSensitive) ? asString(value).toLowerCase() : required(value);
}

/** A generator fails only if it is read, which may never happen. */
function lazily(produce: () => Value[]): Value {
  try {
    return generator(produce());
  } catch (error) {
    if (error instanceof PythonError) unmodelled();
    throw error;
  }
}

function select(keep: boolean, byAttribute: boolean): Filter {
  return (value, { positional, keywords }) => {
    const path = byAttribute ? required(positional[0]) : null;
    const [test, ...rest] = positional.slice(Number(byAttribute));
    const passes = (item: Value): boolean => {
      const found = follow(item, path);
      const subject = found === undefined ? new Undefined(NOWHERE) : found;
      return test === undefined
        ? isTruthy(subject)
        : applyTest(asString(test), subject, { positional: rest, keywords });
    };
    return lazily(() => itemsOf(value).filter((item) => passes(item) === keep));
  };
}

function map(value: Value, { positional: [name, ...rest], keywords }: CallArguments, lookUp: FilterLookup): Value {
  if (name !== undefined) {
    // `format` would leave placeholders for unknown arguments in strings that pass for known.
    const filter = (name === 'format' ? undefined : lookUp(asString(name))) ?? unmodelled();
    return lazily(() => itemsOf(value).map((item) => filter(item, { positional: rest, keywords })));
  }
  const path = keywords.get('attribute') ?? unmodelled();
  const fallback = keywords.get('default') ?? undefined;
  if (keywords.size > (fallback === undefined ? 1 : 2)) unmodelled();
  const pick = (item: Value): Value => {
    const found = follow(item, path);
    return required(found === undefined ? fallback : found);
  };
  return lazily(() => itemsOf(value).map(pick));
}

function dictSort(value: Value, caseSensitive?: Value, by: Value = 'key', reverse?: Value): Value {
  if (!(known(value) instanceof Dict) || (by !== 'key' && by !== 'value')) return unmodelled();
  const pairs = (value as Dict).pairs().map((pair) => tuple([...pair]));
  return list(sorted(pairs, (pair) => sortKey(getItem(pair, by === 'key' ? 0n : 1n), caseSensitive), asFlag(reverse)));
}

function batch(value: Value, size: Value | undefined, fill: Value = null): Value {
  const count = asInteger(size);
  if (count < 1 || fill !== null) unmodelled();
  return lazily(() => {
    const items = itemsOf(value);
    return Array.from({ length: Math.ceil(items.length / count) }, (_, index) =>
      list(items.slice(index * count, (index + 1) * count)),
    );
  });
}

/** Salt replaces Jinja's `min`, `max` and `unique` with filters that mind case. */
function extreme(direction: number): Filter {
  return taking([], (value) => {
    const [first, ...rest] = itemsOf(value);
    return rest.reduce<Value>((best, item) => (order(item, best) * direction > 0 ? item : best), required(first));
  });
}

function unique(value: Value): Value {
  if (!isListOrTuple(value) || value.type !== 'list') return unmodelled();
  const kept: Value[] = [];
  for (const item of itemsOf(value)) if (!kept.some((other) => equals(other, item))) kept.push(item);
  return list(kept);
}

function reversible(value: Value): readonly Value[] {
  return typeof value === 'string' || (value instanceof Sequence && value.type !== 'generator')
    ? itemsOf(value)
    : unmodelled();
}

export function collectionFilter(name: string, lookUp: FilterLookup): Filter | undefined {
  switch (name) {
    case 'length':
    case 'count':
      return taking([], (value) => BigInt(lengthOf(value)));
    case 'list':
      return taking([], (value) => list([...itemsOf(value)]));
    case 'first':
      return taking([], (value) => required(itemsOf(value)[0]));
    case 'last':
      return taking([], (value) => required(reversible(value).at(-1)));
    case 'reverse':
      return taking([], (value) =>
        typeof value === 'string' ? characters(value).reverse().join('') : generator(reversible(value).toReversed()),
      );
    case 'join':
      return taking(['d', 'attribute'], (value, separator = '', path) =>
        joinText(
          itemsOf(value).map((item) => str(required(follow(item, path)))),
          str(separator),
        ),
      );
    case 'sort':
      return taking(['reverse', 'case_sensitive', 'attribute'], (value, reverse, caseSensitive, path) =>
        list(sorted(itemsOf(value), (item) => sortKey(follow(item, path), caseSensitive), asFlag(reverse))),
      );
    case 'dictsort':
      return taking(['case_sensitive', 'by', 'reverse'], dictSort);
    case 'items':
      return taking([], (value) =>
        value instanceof Dict && !value.stale ? generator(value.pairs().map((pair) => tuple([...pair]))) : unmodelled(),
      );
    case 'sum':
      // Python 3.12 changed how floats are summed.
      return taking(['attribute', 'start'], (value, path, start = 0n) =>
        itemsOf(value).reduce<Value>(
          (total, item) => {
            const term = required(follow(item, path));
            return typeof term === 'number' ? unmodelled() : calculate('+', total, term);
          },
          typeof start === 'string' ? unmodelled() : start,
        ),
      );
    case 'min':
      return extreme(-1);
    case 'max':
      return extreme(1);
    case 'unique':
      return taking([], unique);
    case 'batch':
      return taking(['linecount', 'fill_with'], batch);
    case 'map':
      return (value, args) => map(value, args, lookUp);
    case 'select':
    case 'reject':
    case 'selectattr':
    case 'rejectattr':
      return select(name.startsWith('select'), name.endsWith('attr'));
    case 'is_list':
      return taking([], (value) => applyTest('list', value, { positional: [], keywords: NO_KEYWORDS }));
    case 'sequence':
      return taking([], (value) => {
        if (known(value) instanceof Dict || isListOrTuple(value)) return value;
        return value === null || typeof value === 'string' || value instanceof Markup || isNumber(value)
          ? list([value])
          : unmodelled();
      });
    default:
      return undefined;
  }
}
