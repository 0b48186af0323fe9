import type { Arguments, Expression, ExpressionOf } from '../syntax/jinja/ast.ts';
import { UNKNOWN_TEXT } from '../syntax/jinja/index.ts';
import { inferFilter } from './filters.ts';
import type { ArgumentShapes, Frame } from './frame.ts';
import { guardOf, spellingOf } from './guards.ts';
import { elementAt, iterate, memberOf, orElse, overlay } from './members.ts';
import { afterMethod, inferMethod, keywordMapping, textFrom, withMember } from './methods.ts';
import { inferSaltCall } from './salt-functions.ts';
import {
  BOOLEAN,
  isOnly,
  join,
  joinAll,
  listOf,
  mappingOf,
  nameIn,
  NONE,
  NOTHING,
  NUMBER,
  textOf,
  tupleOf,
  UNICODE,
  UNKNOWN,
  type Shape,
} from './shape.ts';

const MAX_KNOWN_TEXT = 400;

/** Infers an expression, and records it and all its parts as sites. */
export function infer(expression: Expression, frame: Frame): Shape {
  const { guard, file, sites } = frame;
  const plain = inferPlainly(expression, frame);
  const narrow = guard?.narrowings.size ? guard.narrowings.get(spellingOf(expression, file.source) ?? '') : undefined;
  const shape = narrow ? narrow(plain) : plain;
  sites.set(expression, { expression, shape, guard });
  return shape;
}

export function guarded(frame: Frame, condition: Expression, holds: boolean): Frame {
  return { ...frame, guard: guardOf(condition, holds, frame.guard, frame.file.source) };
}

export function inferArguments(args: Arguments, frame: Frame): ArgumentShapes {
  for (const spread of [args.spread, args.keywordSpread]) {
    if (spread) frame.found.uses.note(infer(spread, frame), 'container');
  }
  return {
    positional: args.positional.map((each) => infer(each, frame)),
    keywords: new Map(args.keywords.map(({ name, value }) => [name.name, infer(value, frame)])),
  };
}

function inferPlainly(node: Expression, frame: Frame): Shape {
  const of = (part: Expression): Shape => infer(part, frame);
  switch (node.kind) {
    case 'name':
      return frame.scope.lookUp(node.name) ?? frame.shapes.global(node.name, frame.file);
    case 'constant':
      if (typeof node.value === 'string') return textOf(node.value, /[^\0-\x7f]/.test(node.value));
      return node.value === null ? NONE : typeof node.value === 'boolean' ? BOOLEAN : NUMBER;
    case 'list': {
      const items = node.items.map(of);
      return { list: { item: joinAll(items), items } };
    }
    case 'tuple':
      return tupleOf(node.items.map(of));
    case 'dict': {
      const pairs = node.pairs.map(({ key, value }) => ({ key: of(key), value: of(value) }));
      return mappingOf(
        joinAll(pairs.map(({ key }) => key)),
        pairs.flatMap(({ key, value }) => [nameIn(key) ?? []].flat().map((name) => [name, value] as const)),
        joinAll(pairs.flatMap(({ key, value }) => (nameIn(key) === undefined ? value : []))),
      );
    }
    case 'attribute': {
      const parent = of(node.object);
      frame.found.uses.note(parent, 'container');
      return memberOf(parent, node.attribute.name);
    }
    case 'item':
      return inferItem(node, frame);
    case 'slice':
      for (const bound of [node.from, node.to, node.step]) if (bound) of(bound);
      return UNKNOWN;
    case 'call':
      return inferCall(node, frame);
    case 'filter':
      return inferFilter(node.filter.name.name, of(node.operand), inferArguments(node.filter.args, frame), frame);
    case 'test': {
      const operand = of(node.operand);
      if (/^(?:string|number|mapping|list|iterable|sequence)$/.test(node.test.name.name)) {
        frame.found.uses.note(operand, 'type-tested');
      }
      inferArguments(node.test.args, frame);
      return BOOLEAN;
    }
    case 'not':
      of(node.operand);
      return BOOLEAN;
    case 'sign':
      of(node.operand);
      return NUMBER;
    case 'binary':
      return inferBinary(node.operator, of(node.left), of(node.right), frame);
    case 'logical': {
      const left = of(node.left);
      const right = infer(node.right, guarded(frame, node.left, node.operator === 'and'));
      // A false left side is empty or zero, so it adds nothing that could be printed wrongly.
      return node.operator === 'and'
        ? join(right, BOOLEAN)
        : orElse(left.none ? { ...left, none: false } : left, right);
    }
    case 'concat':
      return concatenate(node.parts.map(of), true);
    case 'compare':
      for (const part of [node.first, ...node.rest.map(({ operand }) => operand)]) of(part);
      return BOOLEAN;
    case 'conditional':
      of(node.condition);
      return join(
        infer(node.whenTrue, guarded(frame, node.condition, true)),
        node.whenFalse ? infer(node.whenFalse, guarded(frame, node.condition, false)) : textOf('', false),
      );
    case 'invalid':
      return UNKNOWN;
  }
}

function inferItem({ object, key }: ExpressionOf<'item'>, frame: Frame): Shape {
  const [parent, keyShape] = [infer(object, frame), infer(key, frame)];
  if (key.kind === 'slice') {
    if (parent.list ?? parent.view) return listOf(iterate(parent));
    return isOnly(parent, 'text') ? { text: textFrom([parent]) } : UNKNOWN;
  }
  if (key.kind === 'constant' && typeof key.value === 'bigint') return elementAt(parent, Number(key.value));
  if (keyShape.text) frame.found.uses.note(parent, 'container');
  return memberOf(parent, nameIn(keyShape));
}

function concatenate(parts: readonly Shape[], unicode: boolean | undefined): Shape {
  const value = parts.map((part) => (isOnly(part, 'text') ? part.text?.value : undefined) ?? UNKNOWN_TEXT).join('');
  return { text: { ...(value.length > MAX_KNOWN_TEXT ? {} : textOf(value, true).text), unicode } };
}

function inferBinary(operator: string, left: Shape, right: Shape, { found }: Frame): Shape {
  const sides = [left, right];
  if (operator === '+' && sides.some((side) => side.list ?? side.view)) {
    for (const side of sides) found.uses.note(side, 'container');
    const item = joinAll(sides.map((side) => (isOnly(side, 'list') ? (side.list?.item ?? NOTHING) : iterate(side))));
    return { list: { item, isTuple: left.list?.isTuple ?? right.list?.isTuple }, inPillar: left.inPillar };
  }
  if (operator === '+' && sides.some((side) => isOnly(side, 'text'))) {
    for (const side of sides) found.uses.note(side, 'scalar');
    return concatenate(sides, textFrom(sides).unicode);
  }
  if (operator === '%' && isOnly(left, 'text')) return { text: textFrom([left, right.list?.item ?? right]) };
  if (operator === '*' && left.list) return listOf(left.list.item);
  if (operator === '*' && left.text) return { text: textFrom([left]) };
  const isArithmetic = ['/', '//', '**'].includes(operator);
  return isArithmetic || sides.every((side) => isOnly(side, 'number')) ? NUMBER : UNKNOWN;
}

function inferCall(call: ExpressionOf<'call'>, frame: Frame): Shape {
  const { callee } = call;
  const receiver = callee.kind === 'attribute' ? infer(callee.object, frame) : undefined;
  const called =
    receiver && callee.kind === 'attribute' ? memberOf(receiver, callee.attribute.name) : infer(callee, frame);
  frame.sites.set(callee, { expression: callee, shape: called, guard: frame.guard });
  const args = inferArguments(call.args, frame);
  if (called.macro) return UNICODE;

  const saltFunction = /^salt:(\w+)[.:](\w+)$/
    .exec(called.origin ?? '')
    ?.slice(1)
    .join('.');
  if (saltFunction !== undefined) {
    const result = inferSaltCall(saltFunction, args, frame);
    const [destination] = call.args.positional;
    const isInPlace = /^(?:defaults\.merge|slsutil\.update)$/.test(saltFunction) && !args.keywords.has('in_place');
    if (destination && isInPlace) mutate(destination, result, frame);
    return result;
  }
  if (receiver && callee.kind === 'attribute') {
    const method = callee.attribute.name;
    const changed = afterMethod(method, receiver, args);
    if (changed) mutate(callee.object, changed, frame);
    return inferMethod(call, method, receiver, args, frame);
  }
  switch (called.origin) {
    case 'name:range':
      return listOf(NUMBER);
    case 'name:dict':
    case 'name:odict':
    case 'name:namespace': {
      const spread = call.args.keywordSpread && frame.sites.get(call.args.keywordSpread)?.shape;
      const layers = [...args.positional, keywordMapping(args), spread ?? NOTHING];
      return layers.reduce((base, top) => overlay(base, top.list ? UNKNOWN : top, false), mappingOf(NOTHING, []));
    }
    default:
      return UNKNOWN;
  }
}

/** Gives the container at `place` a new shape, and with it each container that holds it. */
function mutate(place: Expression, shape: Shape, frame: Frame): void {
  if (place.kind === 'name') {
    frame.scope.mutate(place.name, shape);
  } else if (place.kind === 'attribute' || place.kind === 'item') {
    const parent = frame.sites.get(place.object)?.shape ?? UNKNOWN;
    const key = place.kind === 'attribute' ? place.attribute.name : (frame.sites.get(place.key)?.shape ?? UNKNOWN);
    mutate(place.object, withMember(parent, key, shape), frame);
  }
}
