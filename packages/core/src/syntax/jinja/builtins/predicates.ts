import type { ComparisonOperator } from '../ast.ts';
import { bindPositional, required } from '../python/arguments.ts';
import { equals } from '../python/compare.ts';
import { unmodelled } from '../python/failures.ts';
import { calculate, compare } from '../python/operators.ts';
import { str } from '../python/print.ts';
import { ascii } from '../python/string-methods.ts';
import {
  Dict,
  isListOrTuple,
  isNumber,
  known,
  Markup,
  Sequence,
  Undefined,
  type CallArguments,
  type Value,
} from '../python/values.ts';

const COMPARISONS: readonly (readonly [ComparisonOperator, ...string[]])[] = [
  ['==', 'eq', 'equalto'],
  ['!=', 'ne'],
  ['<', 'lt', 'lessthan'],
  ['<=', 'le'],
  ['>', 'gt', 'greaterthan'],
  ['>=', 'ge'],
  ['in'],
];

/** `value is name(args)`: what Jinja calls a test. */
export function applyTest(name: string, value: Value, args: CallArguments): boolean {
  const argument = (): Value => required(bindPositional(args, 1)[0]);
  const comparison = COMPARISONS.find((names) => names.includes(name));
  if (comparison) return compare(comparison[0], value, argument());
  if (name === 'divisibleby') return leavesRemainder(value, argument(), 0n);
  if (name === 'sameas') {
    const other = argument();
    return other === null || typeof other === 'boolean' ? known(value) === other : unmodelled();
  }
  bindPositional(args, 0);
  return applyPlainTest(name, value instanceof Undefined ? value : known(value));
}

function leavesRemainder(value: Value, divisor: Value, remainder: bigint): boolean {
  return isNumber(value) ? equals(calculate('%', value, divisor), remainder) : unmodelled();
}

function applyPlainTest(name: string, value: Value): boolean {
  switch (name) {
    case 'defined':
      return !(value instanceof Undefined);
    case 'undefined':
      return value instanceof Undefined;
    case 'none':
      return value === null;
    case 'true':
      return value === true;
    case 'false':
      return value === false;
    case 'boolean':
      return typeof value === 'boolean';
    case 'integer':
      return typeof value === 'bigint';
    case 'float':
      return typeof value === 'number';
    case 'number':
      return isNumber(value);
    case 'string':
      return typeof value === 'string' || value instanceof Markup;
    case 'mapping':
      return value instanceof Dict;
    case 'list':
      return value instanceof Sequence && !isListOrTuple(value)
        ? unmodelled()
        : isListOrTuple(value) && value.type === 'list';
    case 'iterable':
    case 'sequence':
      if (value === null || isNumber(value)) return false;
      return typeof value === 'string' || value instanceof Dict || isListOrTuple(value) || unmodelled();
    case 'odd':
      return leavesRemainder(value, 2n, 1n);
    case 'even':
      return leavesRemainder(value, 2n, 0n);
    case 'lower':
      return /[a-z]/.test(ascii(str(value))) && !/[A-Z]/.test(str(value));
    case 'upper':
      return /[A-Z]/.test(ascii(str(value))) && !/[a-z]/.test(str(value));
    default:
      return unmodelled();
  }
}
