import { bind } from '../python/arguments.ts';
import type { CallArguments, Value } from '../python/values.ts';

export type Filter = (value: Value, args: CallArguments) => Value;

/** A filter whose arguments, given by position or by these names, follow the value. */
export function taking(
  names: readonly string[],
  apply: (value: Value, ...args: (Value | undefined)[]) => Value,
): Filter {
  return (value, args) => apply(value, ...bind(args, ...names));
}
