import type { BinaryOperator, ComparisonOperator } from '../ast.ts';
import { asInteger } from './arguments.ts';
import { spendOnItems, spendOnText } from './budget.ts';
import { contains, equals, order } from './compare.ts';
import { LimitReached, PythonError, unmodelled } from './failures.ts';
import { formatPercent } from './format.ts';
import { describeType } from './inspect.ts';
import { isListOrTuple, isNumber, isPlainData, known, Sequence, type Value } from './values.ts';

const MAX_INTEGER_BITS = 1024;
const MAX_INTEGER = 1n << BigInt(MAX_INTEGER_BITS);

export function compare(operator: ComparisonOperator, left: Value, right: Value): boolean {
  switch (operator) {
    case '==':
      return equals(left, right);
    case '!=':
      return !equals(left, right);
    case 'in':
      return contains(right, left);
    case 'not in':
      return !contains(right, left);
    case '<':
      return order(left, right) < 0;
    case '<=':
      return order(left, right) <= 0;
    case '>':
      return order(left, right) > 0;
    case '>=':
      return order(left, right) >= 0;
  }
}

export function applySign(operator: '+' | '-', value: Value): Value {
  if (!isNumber(value)) return unmodelled();
  const number = typeof value === 'boolean' ? BigInt(value) : value;
  return operator === '-' ? -number : number;
}

export function calculate(operator: BinaryOperator, left: Value, right: Value): Value {
  if (operator === '%' && typeof left === 'string') return formatPercent(left, right);
  const a = known(left);
  const b = known(right);
  if (isNumber(a) && isNumber(b)) return calculateNumbers(operator, a, b);
  if (operator === '+' && typeof a === 'string' && typeof b === 'string') {
    spendOnText(a.length + b.length);
    return a + b;
  }
  if (operator === '+' && isListOrTuple(a) && isListOrTuple(b) && a.type === b.type) {
    spendOnItems(a.items.length + b.items.length);
    return new Sequence(a.type, a.items.concat(b.items));
  }
  if (operator === '*') return isNumber(a) ? repeat(b, asInteger(a)) : repeat(a, asInteger(b));
  if (!isPlainData(a) || !isPlainData(b)) return unmodelled();
  throw new PythonError(`"${operator}" cannot combine ${describeType(a)} with ${describeType(b)}`);
}

export function repeatText(text: string, times: number): string {
  spendOnText(text.length * times);
  return text.repeat(Math.max(times, 0));
}

function repeat(value: Value, times: number): Value {
  if (typeof value === 'string') return repeatText(value, times);
  if (!isListOrTuple(value)) return unmodelled();
  const { items } = value;
  const length = items.length * Math.max(times, 0);
  spendOnItems(length);
  return new Sequence(
    value.type,
    Array.from({ length }, (_, index) => items[index % items.length] ?? null),
  );
}

function calculateNumbers(operator: BinaryOperator, a: bigint | number | boolean, b: bigint | number | boolean): Value {
  if ((operator === '/' || operator === '//' || operator === '%') && Number(b) === 0) {
    throw new PythonError('this divides by zero');
  }
  if (typeof a === 'number' || typeof b === 'number') {
    const result = calculateFloats(operator, Number(a), Number(b));
    return Number.isFinite(result) ? result : unmodelled();
  }
  const result = calculateIntegers(operator, BigInt(a), BigInt(b));
  return result > MAX_INTEGER || result < -MAX_INTEGER ? tooLarge() : result;
}

function tooLarge(): never {
  throw new LimitReached(`the template builds a number of more than ${MAX_INTEGER_BITS} bits`);
}

function calculateIntegers(operator: BinaryOperator, a: bigint, b: bigint): bigint | number {
  switch (operator) {
    case '+':
      return a + b;
    case '-':
      return a - b;
    case '*':
      return a * b;
    case '/':
      return asInteger(a) / asInteger(b);
    case '%':
      return ((a % b) + b) % b;
    case '//':
      return (a - (((a % b) + b) % b)) / b;
    case '**':
      // Jinja folds a negative constant base into Python source without parentheses, which can change the sign.
      if (b < 0n || a < 0n) return unmodelled();
      return a > 1n && Math.log2(Number(a)) * Number(b) > MAX_INTEGER_BITS ? tooLarge() : a ** b;
  }
}

function calculateFloats(operator: BinaryOperator, a: number, b: number): number {
  switch (operator) {
    case '+':
      return a + b;
    case '-':
      return a - b;
    case '*':
      return a * b;
    case '/':
      return a / b;
    // Signs and the last digit of a power follow the C library's rules, not JavaScript's.
    case '%':
      return a > 0 && b > 0 ? a % b : unmodelled();
    case '//':
      return a > 0 && b > 0 ? Math.round((a - (a % b)) / b) : unmodelled();
    case '**':
      return unmodelled();
  }
}
