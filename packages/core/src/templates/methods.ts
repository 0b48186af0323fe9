import type { ExpressionOf } from '../syntax/jinja/ast.ts';
import { argumentAt, type ArgumentShapes, type Frame } from './frame.ts';
import { iterate, memberOf, orElse, overlay } from './members.ts';
import {
  BOOLEAN,
  isOnly,
  join,
  listOf,
  mappingOf,
  nameIn,
  NOTHING,
  NUMBER,
  textOf,
  tupleOf,
  UNKNOWN,
  type Shape,
  type Text,
} from './shape.ts';

const GIVES_TEXT = /^(?:[lr]?strip|lower|upper|title|capitalize|replace|format|join|zfill|[lr]just|center)$/;
const SPLITS_TEXT = /^(?:r?split|splitlines)$/;
const TESTS_TEXT = /^(?:startswith|endswith|isdigit|isalpha|isalnum|islower|isupper)$/;
const OF_CONTAINERS = /^(?:get|(?:iter|view)?(?:items|keys|values)|has_key|append|extend|update|setdefault|pop|copy)$/;

export function isTextMethod(method: string): boolean {
  return [GIVES_TEXT, SPLITS_TEXT, TESTS_TEXT].some((pattern) => pattern.test(method));
}

/** Text made from these values. Python 2 makes it unicode if any of them is, and all that Salt supplies is. */
export function textFrom(parts: readonly Shape[]): Text {
  const isSupplied = ({ unknown, origin = '' }: Shape): boolean =>
    unknown === true && /^(?:pillar|grains|salt)\b/.test(origin);
  if (parts.some((part) => part.text?.unicode === true || isSupplied(part))) return { unicode: true };
  const isLiteral = parts.every(
    (part) => isOnly(part, 'number') || (isOnly(part, 'text') && part.text?.unicode === false),
  );
  return isLiteral ? { unicode: false } : {};
}

export function inferMethod(
  call: ExpressionOf<'call'>,
  method: string,
  receiver: Shape,
  args: ArgumentShapes,
  { found, file, guard }: Frame,
): Shape {
  const [first, second] = args.positional;
  if (OF_CONTAINERS.test(method)) found.uses.note(receiver, 'container');
  if (isTextMethod(method)) found.uses.note(receiver, 'scalar');
  if (method === 'join' && first) found.uses.note(first, 'container');

  if (SPLITS_TEXT.test(method)) return listOf({ text: textFrom([receiver, ...args.positional]) });
  if (GIVES_TEXT.test(method)) {
    return { text: textFrom(method === 'format' ? [receiver] : [receiver, ...args.positional]) };
  }
  if (TESTS_TEXT.test(method)) return BOOLEAN;
  const part = /^(iter|view)?(items|keys|values)$/.exec(method);
  if (part) {
    const key = receiver.mapping
      ? iterate({ mapping: receiver.mapping })
      : { text: textFrom([receiver]), unknown: true };
    const value = memberOf(receiver, undefined);
    const item = part[2] === 'keys' ? key : part[2] === 'values' ? value : tupleOf([key, value]);
    return part[1] ? listOf(item) : { view: { item, method, call, file, guard } };
  }
  switch (method) {
    case 'get':
    case 'setdefault':
    case 'pop':
      return orElse(memberOf(receiver, nameIn(first)), second);
    case 'copy':
      return receiver;
    case 'encode':
      return { bytes: true };
    case 'decode':
      return { text: { unicode: true } };
    case 'index':
    case 'count':
    case 'find':
      return NUMBER;
    default:
      return UNKNOWN;
  }
}

/** The receiver after a method that changes it in place; undefined for other methods. */
export function afterMethod(method: string, receiver: Shape, args: ArgumentShapes): Shape | undefined {
  const [first = NOTHING, second = UNKNOWN] = args.positional;
  const withItem = (item: Shape): Shape => ({
    ...receiver,
    list: { item: join(receiver.list?.item ?? NOTHING, item) },
  });
  switch (method) {
    case 'append':
      return withItem(first);
    case 'insert':
      return withItem(second);
    case 'extend':
      return withItem(iterate(first));
    case 'update':
      return overlay(overlay(receiver, first, false), keywordMapping(args), false);
    case 'setdefault':
      return withMember(receiver, first, argumentAt(args, 1, 'default') ?? UNKNOWN);
    default:
      return undefined;
  }
}

export function keywordMapping({ keywords }: ArgumentShapes): Shape {
  return keywords.size === 0 ? NOTHING : mappingOf({ text: { unicode: false } }, keywords);
}

export function withMember(parent: Shape, key: Shape | string, value: Shape): Shape {
  const keyShape = typeof key === 'string' ? textOf(key, false) : key;
  const name = nameIn(keyShape);
  if (parent.list && !parent.mapping) return { ...parent, list: { item: join(parent.list.item, value) } };
  const added = name === undefined ? mappingOf(keyShape, [], value) : mappingOf(keyShape, [[name, value]]);
  return { ...overlay(parent, added, false), unknown: parent.unknown };
}
