import { spendOnText } from './budget.ts';
import { unmodelled } from './failures.ts';
import { isTruthy } from './inspect.ts';
import type { CallArguments, Value } from './values.ts';

export const NO_KEYWORDS: ReadonlyMap<string, Value> = new Map();

/** The arguments in the order of `names`. A call that does not fit is left unmodelled, as signatures have changed. */
export function bind({ positional, keywords }: CallArguments, ...names: string[]): (Value | undefined)[] {
  if (positional.length > names.length) unmodelled();
  const bound: (Value | undefined)[] = [...positional];
  for (const [name, value] of keywords) {
    const index = names.indexOf(name);
    if (index < positional.length) unmodelled();
    bound[index] = value;
  }
  return bound;
}

/** For Python's built-in methods, which take no keywords. */
export function bindPositional({ positional, keywords }: CallArguments, most: number): readonly (Value | undefined)[] {
  return keywords.size > 0 || positional.length > most ? unmodelled() : positional;
}

export function required(value: Value | undefined): Value {
  return value === undefined ? unmodelled() : value;
}

export function asString(value: Value | undefined): string {
  if (typeof value !== 'string') return unmodelled();
  spendOnText(value.length);
  return value;
}

export function asInteger(value: Value | undefined): number {
  const integer = typeof value === 'bigint' || typeof value === 'boolean' ? Number(value) : NaN;
  return Number.isSafeInteger(integer) ? integer : unmodelled();
}

export function asFlag(value: Value | undefined): boolean {
  return value !== undefined && isTruthy(value);
}
