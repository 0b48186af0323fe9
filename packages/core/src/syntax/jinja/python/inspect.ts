import { spend, spendOnItems } from './budget.ts';
import { PythonError, unmodelled } from './failures.ts';
import { Dict, isListOrTuple, isNumber, known, Markup, Namespace, Sequence, type Value } from './values.ts';

/** For messages, with its article. */
export function describeType(value: Value): string {
  if (value === null) return 'None';
  if (typeof value === 'string') return 'a string';
  if (typeof value === 'boolean') return 'a boolean';
  if (isNumber(value)) return 'a number';
  if (value instanceof Dict) return 'a dictionary';
  if (value instanceof Namespace) return 'a namespace';
  return isListOrTuple(value) ? `a ${value.type}` : 'a value';
}

export function isTruthy(operand: Value): boolean {
  const value = known(operand);
  if (value instanceof Sequence) return value.type === 'generator' || value.items.length > 0;
  if (value instanceof Dict) return value.entries.size > 0;
  if (value instanceof Markup) return value.text !== '';
  return typeof value === 'number' ? value !== 0 : Boolean(value);
}

/** Python counts code points. */
export function characters(text: string): string[] {
  spendOnItems(text.length);
  return Array.from(text);
}

/** What iterating gives; for a list, its own array. A generator is used up. */
export function itemsOf(operand: Value): readonly Value[] {
  const value = known(operand);
  if (typeof value === 'string') return characters(value);
  if (value instanceof Dict) return value.pairs().map(([key]) => key);
  if (value === null || isNumber(value)) throw new PythonError(`${describeType(value)} cannot be iterated over`);
  if (!(value instanceof Sequence)) return unmodelled();
  spend(value.items.length);
  if (value.type === 'generator') value.forgotten = true;
  return value.items;
}

export function lengthOf(operand: Value): number {
  const value = known(operand);
  if (typeof value === 'string') return characters(value).length;
  if (value instanceof Dict) return value.entries.size;
  if (value === null || isNumber(value)) throw new PythonError(`${describeType(value)} has no length`);
  return value instanceof Sequence && value.type !== 'generator' ? value.items.length : unmodelled();
}
