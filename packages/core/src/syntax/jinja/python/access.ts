import { asInteger, asString, required } from './arguments.ts';
import { spendOnItems } from './budget.ts';
import { dictMethod, isMutatingMethod, listMethod } from './collection-methods.ts';
import { unmodelled } from './failures.ts';
import { stringMethod } from './string-methods.ts';
import { characters } from './inspect.ts';
import { Callable, Dict, isListOrTuple, isNumber, known, Loop, Namespace, Sequence, type Value } from './values.ts';

// Every public attribute that these types have had since Python 2.6. Any other name is certainly missing.
const DICT_ATTRIBUTES =
  /^(?:(?:iter|view)?(?:items|keys|values)|clear|copy|fromkeys|get|has_key|pop|popitem|setdefault|update)$/;
const LIST_ATTRIBUTES = /^(?:append|clear|copy|count|extend|index|insert|pop|remove|reverse|sort)$/;
const NUMBER_ATTRIBUTES =
  /^(?:as_integer_ratio|bit_\w+|conjugate|denominator|from\w+|hex|imag|is_integer|numerator|real|to_bytes)$/;
const STRING_ATTRIBUTES =
  /^(?:capitalize|casefold|center|count|(?:de|en)code|(?:ends|starts)with|expandtabs|r?(?:find|index|partition|split)|format(?:_map)?|is[a-z]+|join|[lr]just|lower|[lr]?strip|maketrans|remove(?:pre|suf)fix|replace|splitlines|swapcase|title|translate|upper|zfill)$/;

/** `object.name`: an attribute, or failing that an item. Undefined when it is certain that there is neither. */
export function getAttribute(operand: Value, name: string): Value | undefined {
  const object = known(operand);
  const attribute = ownAttribute(object, name);
  return attribute === undefined && object instanceof Dict ? object.get(name) : attribute;
}

/** `object[key]`: an item, or failing that an attribute. Undefined when it is certain that there is neither. */
export function getItem(operand: Value, key: Value): Value | undefined {
  const object = known(operand);
  const item = object instanceof Dict ? object.get(key) : undefined;
  if (item !== undefined) return item;
  if (typeof key === 'string') return ownAttribute(object, key);
  const index = object instanceof Dict ? 0 : asInteger(key);
  if (object instanceof Dict || object === null || isNumber(object)) return undefined;
  return indexable(object).at(index);
}

function indexable(value: Value): readonly Value[] {
  if (typeof value === 'string') return characters(value);
  return value instanceof Sequence && value.type !== 'view' && value.type !== 'generator' ? value.items : unmodelled();
}

export function getSlice(operand: Value, from: Value, to: Value, stride: Value): Value {
  const object = known(operand);
  const items = indexable(object);
  const step = stride === null ? 1 : asInteger(stride);
  if (step === 0) unmodelled();
  const [lowest, highest] = step > 0 ? [0, items.length] : [-1, items.length - 1];
  const clamp = (bound: Value, fallback: number): number => {
    if (bound === null) return fallback;
    const index = asInteger(bound);
    return Math.min(Math.max(index < 0 ? index + items.length : index, lowest), highest);
  };
  const start = clamp(from, step > 0 ? lowest : highest);
  const length = Math.max(Math.ceil((clamp(to, step > 0 ? highest : lowest) - start) / step), 0);
  spendOnItems(length);
  const picked = Array.from({ length }, (_, index) => required(items[start + index * step]));
  return object instanceof Sequence ? new Sequence(object.type, picked) : picked.map(asString).join('');
}

function ownAttribute(object: Value, name: string): Value | undefined {
  if (name.startsWith('__')) return unmodelled();
  if (object instanceof Dict) {
    if (!DICT_ATTRIBUTES.test(name)) return undefined;
    return new Callable(dictMethod(object, name) ?? unmodelled, object, isMutatingMethod(name));
  }
  if (name.startsWith('_')) return unmodelled();
  if (object instanceof Namespace) return object.attributes.get(name);
  if (object instanceof Loop) return loopAttribute(object, name);
  if (typeof object === 'string') {
    const method = stringMethod(name);
    if (method) return new Callable((args) => method(asString(object), args));
    return STRING_ATTRIBUTES.test(name) ? unmodelled() : undefined;
  }
  if (isListOrTuple(object)) {
    const exists = object.type === 'list' ? LIST_ATTRIBUTES.test(name) : name === 'index' || name === 'count';
    return exists ? new Callable(listMethod(object, name) ?? unmodelled, object, isMutatingMethod(name)) : undefined;
  }
  return object === null || (isNumber(object) && !NUMBER_ATTRIBUTES.test(name)) ? undefined : unmodelled();
}

function loopAttribute(loop: Loop, name: string): Value | undefined {
  const { index, items, depth } = loop;
  if (name === 'last' || name === 'nextitem') loop.lookAhead?.(index + 2);
  else if (name === 'length' || name.startsWith('revindex')) loop.lookAhead?.(Infinity);
  switch (name) {
    case 'index':
      return BigInt(index + 1);
    case 'index0':
      return BigInt(index);
    case 'revindex':
      return BigInt(items.length - index);
    case 'revindex0':
      return BigInt(items.length - index - 1);
    case 'first':
      return index === 0;
    case 'last':
      return index === items.length - 1;
    case 'length':
      return BigInt(items.length);
    case 'depth':
      return BigInt(depth + 1);
    case 'depth0':
      return BigInt(depth);
    case 'previtem':
      return items[index - 1];
    case 'nextitem':
      return items[index + 1];
    case 'cycle':
      return new Callable(({ positional }) => required(positional[loop.index % positional.length]));
    case 'changed':
      return unmodelled();
    default:
      return undefined;
  }
}
