import { asString } from './arguments.ts';
import { spend, spendOnText } from './budget.ts';
import { PythonError, unmodelled } from './failures.ts';
import { describeType, itemsOf } from './inspect.ts';
import { Dict, isListOrTuple, isNumber, isPlainData, known, Sequence, type Value } from './values.ts';

export function equals(left: Value, right: Value): boolean {
  spend(1);
  const a = known(left);
  const b = known(right);
  if (!isPlainData(a) || !isPlainData(b)) return unmodelled();
  if (isNumber(a) && isNumber(b)) return order(a, b) === 0;
  if (typeof a === 'string') spendOnText(a.length);
  if (a === b) return true;
  if (a instanceof Sequence && b instanceof Sequence) {
    return a.type === b.type && a.items.length === b.items.length && firstDifference(a, b) < 0;
  }
  if (!(a instanceof Dict && b instanceof Dict) || a.entries.size !== b.entries.size) return false;
  return a.pairs().every(([key, value]) => {
    const other = b.get(key);
    return other !== undefined && equals(value, other);
  });
}

function firstDifference(a: Sequence, b: Sequence): number {
  return a.items.findIndex((item, index) => index < b.items.length && !equals(item, b.items[index] ?? null));
}

/** Negative, zero or positive. Mixed types are unmodelled: Python 2 orders them and Python 3 raises. */
export function order(left: Value, right: Value): number {
  spend(1);
  const a = known(left);
  const b = known(right);
  if (isNumber(a) && isNumber(b)) {
    if (Number.isNaN(a) || Number.isNaN(b)) unmodelled();
    return a < b ? -1 : Number(a > b);
  }
  if (typeof a === 'string' && typeof b === 'string') {
    // Past this point, UTF-16 units and code points sort differently.
    if (/[\ud800-\uffff]/.test(asString(a)) && /[\ud800-\uffff]/.test(asString(b))) unmodelled();
    return a < b ? -1 : Number(a > b);
  }
  if (!isListOrTuple(a) || !isListOrTuple(b) || a.type !== b.type) return unmodelled();
  const index = firstDifference(a, b);
  return index < 0 ? a.items.length - b.items.length : order(a.items[index] ?? null, b.items[index] ?? null);
}

export function contains(operand: Value, item: Value): boolean {
  const container = known(operand);
  if (typeof container === 'string') return asString(container).includes(asString(item));
  if (container instanceof Dict) return container.get(item) !== undefined;
  if (container === null || isNumber(container)) {
    throw new PythonError(`"in" cannot look inside ${describeType(container)}`);
  }
  return itemsOf(container).some((candidate) => equals(candidate, item));
}

export function sorted(items: readonly Value[], keyOf: (item: Value) => Value, reverse: boolean): Value[] {
  return items
    .map((item) => ({ item, key: keyOf(item) }))
    .sort((a, b) => (reverse ? order(b.key, a.key) : order(a.key, b.key)))
    .map(({ item }) => item);
}
