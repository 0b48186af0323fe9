import type { Range } from '../../../source/range.ts';
import type { Application, BinaryOperator, ComparisonOperator, ExpressionOf } from '../ast.ts';
import { failsOnUndefined, findFilter, isMutatingFilter } from '../builtins/filters.ts';
import { applyTest } from '../builtins/predicates.ts';
import { getAttribute, getItem } from '../python/access.ts';
import { isMutatingMethod } from '../python/collection-methods.ts';
import { PythonError, unmodelled } from '../python/failures.ts';
import { calculate, compare } from '../python/operators.ts';
import { describeType } from '../python/inspect.ts';
import { forget } from '../python/forget.ts';
import { Callable, Container, Loop, Undefined, Unknown, type CallArguments, type Value } from '../python/values.ts';
import { hostCall, hostValue } from './host.ts';
import type { Run } from './run.ts';
import { joinSketches, sketchOf } from './unknowns.ts';

/** Filters that leave the known parts of a partly known string as they would really be. */
const KEEPS_SKETCH = /^(?:string|trim|indent|lower|upper)$/;

function operandsOf({ positional, keywords }: CallArguments): Value[] {
  return [...positional, ...keywords.values()];
}

function deriveCall(run: Run, operation: string, subject: Value, args: CallArguments): Unknown {
  return run.unknowns.derive(`${operation} ${[...args.keywords.keys()].join()}`, [subject, ...operandsOf(args)]);
}

/** Formatting puts UNKNOWN_TEXT in a plain string, which must not pass for a known one. */
function resultOr(run: Run, result: Value | undefined, unknown: () => Unknown): Value {
  if (result === undefined) return unknown();
  return typeof result === 'string' ? run.unknowns.fromSketch({ text: result, gaps: [] }, unknown) : result;
}

export function concatenate(run: Run, parts: readonly Value[]): Value {
  return run.unknowns.fromSketch(joinSketches(parts.map(sketchOf)), () => run.unknowns.derive('~', parts));
}

export function applyOperator(run: Run, range: Range, operator: BinaryOperator, left: Value, right: Value): Value {
  const operands = [left, right];
  const isText = (value: Value): boolean =>
    typeof value === 'string' || (value instanceof Unknown && value.sketch !== undefined);
  if (
    operator === '+' &&
    operands.some(isText) &&
    operands.every((value) => isText(value) || value instanceof Unknown)
  ) {
    return concatenate(run, operands);
  }
  const result = run.attempt(range, () => calculate(operator, left, right));
  return resultOr(run, result, () => run.unknowns.derive(operator, operands));
}

export function applyComparison(
  run: Run,
  range: Range,
  operator: ComparisonOperator,
  left: Value,
  right: Value,
): boolean | Unknown {
  const { unknowns } = run;
  const result = run.attempt(range, () => compare(operator, left, right));
  if (result !== undefined) return result;
  if (operator === 'in' || operator === 'not in') {
    const membership = unknowns.derive('in', [left, right]);
    return operator === 'in' ? membership : unknowns.negate(membership);
  }
  if (operator !== '==' && operator !== '!=') {
    const less = unknowns.derive('<', operator === '<' || operator === '>=' ? [left, right] : [right, left]);
    return operator === '<' || operator === '>' ? less : unknowns.negate(less);
  }
  const [subject, other] = left instanceof Unknown ? [left, right] : [right, left];
  const equality = unknowns.derive('==', [subject, other]);
  if (subject instanceof Unknown && typeof other === 'string') equality.subject = subject.id;
  return operator === '==' ? equality : unknowns.negate(equality);
}

export function access(run: Run, node: ExpressionOf<'attribute' | 'item'>, object: Value, key: Value): Value {
  const found =
    object instanceof Unknown
      ? undefined
      : run.attempt(node, () => {
          const value = node.kind === 'attribute' ? getAttribute(object, node.attribute.name) : getItem(object, key);
          if (value !== undefined) return value;
          const wanted = node.kind === 'attribute' ? `attribute "${node.attribute.name}"` : 'such item';
          return new Undefined(node, `this is ${describeType(object)}, and it has no ${wanted}`);
        });
  if (found !== undefined) return found;
  const hostPath =
    object instanceof Unknown && object.hostPath && typeof key === 'string' && `${object.hostPath}.${key}`;
  const fact = hostPath ? hostValue(run, hostPath) : undefined;
  if (fact !== undefined) return fact;
  const unknown = run.unknowns.derive('.', [object, key]);
  if (hostPath) unknown.hostPath = hostPath;
  if (object instanceof Unknown && object.saltPath === 'root') {
    unknown.saltPath = node.kind === 'item' && (typeof key !== 'string' || key.includes('.')) ? 'function' : 'module';
  } else if (object instanceof Unknown && object.saltPath === 'module') unknown.saltPath = 'function';
  return unknown;
}

export function call(run: Run, node: ExpressionOf<'call'>, target: Value, args: CallArguments): Value {
  const callee = target instanceof Loop ? (target.recurse ?? target) : target;
  if (callee instanceof Unknown) return callUnknown(run, node, callee, args);
  const result = run.attempt(node, () => {
    if (callee instanceof Callable) return callee.receiver?.stale ? unmodelled() : callee.call(args);
    if (typeof callee === 'object' && callee !== null && !(callee instanceof Container)) unmodelled();
    throw new PythonError(`${describeType(callee)} cannot be called`);
  });
  if (callee instanceof Callable && callee.receiver && callee.mutates) {
    if (result === undefined) forget([callee.receiver, ...operandsOf(args)]);
    else run.noteChange(callee.receiver);
  }
  return resultOr(run, result, () => run.unknowns.fresh(`call ${node.start}`, [callee, ...operandsOf(args)]));
}

function callUnknown(run: Run, node: ExpressionOf<'call'>, callee: Value, args: CallArguments): Value {
  if (callee instanceof Unknown && callee.saltPath === 'function') {
    run.report('salt-function', node.callee, '"salt" holds no functions here, so this call fails');
  }
  const fact = callee instanceof Unknown && callee.hostPath ? hostCall(run, callee.hostPath, args) : undefined;
  if (fact !== undefined) return fact;
  const result = deriveCall(run, 'call', callee, args);
  const isReader = node.callee.kind === 'attribute' && !isMutatingMethod(node.callee.attribute.name);
  forget(isReader ? operandsOf(args) : [callee, ...operandsOf(args)]);
  return result;
}

/** `args` is undefined when it is not known how many there are. */
export function applyFilter(run: Run, filter: Application, operand: Value, args: CallArguments | undefined): Value {
  const { name } = filter.name;
  const value = failsOnUndefined(name) ? run.use(operand) : operand;
  if (!args) return run.unknowns.fresh('filter', [value]);
  const apply = findFilter(name);
  const sketch = value instanceof Unknown && KEEPS_SKETCH.test(name) ? value.sketch : undefined;
  const input = sketch?.gaps.length === 0 ? sketch.text : value;
  const result = apply && !(input instanceof Unknown) ? run.attempt(filter, () => apply(input, args)) : undefined;
  if (isMutatingFilter(name)) forget([value, ...operandsOf(args)]);
  return resultOr(run, result, () => deriveCall(run, `| ${name}`, value, args));
}

export function runTest(run: Run, test: Application, value: Value, args: CallArguments | undefined): Value {
  const { name } = test.name;
  if (!args) return run.unknowns.fresh('test');
  const result = run.attempt(test, () => applyTest(name, value, args));
  if (result !== undefined) return result;
  if (name === 'undefined') return run.unknowns.negate(deriveCall(run, 'is defined', value, args));
  return deriveCall(run, `is ${name}`, value, args);
}
