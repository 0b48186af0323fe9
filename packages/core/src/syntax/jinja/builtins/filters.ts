import { asFlag } from '../python/arguments.ts';
import { isTruthy } from '../python/inspect.ts';
import { known, Undefined } from '../python/values.ts';
import { collectionFilter } from './collection-filters.ts';
import { taking, type Filter } from './filter.ts';
import { scalarFilter } from './scalar-filters.ts';

const FAILS_ON_UNDEFINED =
  /^(?:string|lower|upper|capitalize|title|trim|replace|int|float|length|count|list|first|join|sort|dictsort)$/;

export function findFilter(name: string): Filter | undefined {
  if (name !== 'default' && name !== 'd') return scalarFilter(name) ?? collectionFilter(name, findFilter);
  return taking(['default_value', 'boolean'], (value, fallback = '', whenFalse) =>
    value instanceof Undefined || (asFlag(whenFalse) && !isTruthy(value)) ? fallback : known(value),
  );
}

export function failsOnUndefined(name: string): boolean {
  return FAILS_ON_UNDEFINED.test(name);
}

/** Salt's filters that can change the value they are given. */
export function isMutatingFilter(name: string): boolean {
  return name.endsWith('_dict_key_value') || name === 'method_call';
}
