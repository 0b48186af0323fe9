import { asInteger, asString, bindPositional } from '../python/arguments.ts';
import { spendOnItems } from '../python/budget.ts';
import { pairsFrom } from '../python/collection-methods.ts';
import { unmodelled } from '../python/failures.ts';
import { Callable, dict, Namespace, Sequence, type CallArguments, type Value } from '../python/values.ts';

const UNMODELLED_GLOBALS = [
  'cycler',
  'ifelse',
  'joiner',
  'lipsum',
  'odict',
  'raise',
  'self',
  'show_full_context',
  'super',
];

/** Names that Jinja or Salt gives every template, but whose values are not modelled. */
export function isUnmodelledGlobal(name: string): boolean {
  return UNMODELLED_GLOBALS.includes(name);
}

export function findGlobal(name: string): Callable | undefined {
  if (name === 'range') return new Callable(range);
  if (name === 'dict') return new Callable((args) => dict(pairsFrom(args)));
  return name === 'namespace' ? new Callable(namespace) : undefined;
}

function range(args: CallArguments): Value {
  const bounds = bindPositional(args, 3).map(asInteger);
  const [start = unmodelled(), stop = 0, step = 1] = bounds.length === 1 ? [0, ...bounds] : bounds;
  if (step === 0) unmodelled();
  const length = Math.max(Math.ceil((stop - start) / step), 0);
  spendOnItems(length);
  return new Sequence(
    'range',
    Array.from({ length }, (_, index) => BigInt(start + index * step)),
  );
}

function namespace(args: CallArguments): Value {
  const result = new Namespace();
  for (const [name, value] of pairsFrom(args)) result.attributes.set(asString(name), value);
  return result;
}
