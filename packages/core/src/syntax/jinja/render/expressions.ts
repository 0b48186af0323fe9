import type { Application, Arguments, Expression, ExpressionOf } from '../ast.ts';
import { getSlice } from '../python/access.ts';
import { asString, NO_KEYWORDS } from '../python/arguments.ts';
import { spend } from '../python/budget.ts';
import { unmodelled } from '../python/failures.ts';
import { applySign } from '../python/operators.ts';
import { isTruthy, itemsOf } from '../python/inspect.ts';
import { forget } from '../python/forget.ts';
import { Dict, dict, Sequence, Undefined, Unknown, type CallArguments, type Value } from '../python/values.ts';
import { UNKNOWN_TEXT } from '../unknown-text.ts';
import { access, applyComparison, applyFilter, applyOperator, call, concatenate, runTest } from './operations.ts';
import type { Run } from './run.ts';
import type { Scope } from './scope.ts';

/** The value may be Undefined, which can be stored, passed on and tested without complaint. */
export function evaluate(run: Run, scope: Scope, node: Expression): Value {
  spend(1);
  return run.unknowns.settle(compute(run, scope, node));
}

/** For places where an undefined value is an error. */
export function evaluateDefined(run: Run, scope: Scope, node: Expression): Value {
  return run.use(evaluate(run, scope, node));
}

/** For places that want text, where an inline `if` without `else` may give none. */
export function evaluatePrinted(run: Run, scope: Scope, node: Expression): Value {
  const value = evaluateDefined(run, scope, node);
  return value instanceof Undefined ? '' : value;
}

function truthOf(run: Run, operand: Value): boolean | Unknown {
  const value = run.use(operand);
  if (value instanceof Undefined) return false;
  if (!(value instanceof Unknown)) return isTruthy(value);
  const hasKnownText = value.sketch?.gaps.length === 0 && value.sketch.text.replaceAll(UNKNOWN_TEXT, '') !== '';
  return hasKnownText || value;
}

function lookUp(run: Run, scope: Scope, node: ExpressionOf<'name'>): Value {
  const local = scope.get(node.name);
  if (local !== undefined) return local;
  if (run.library) return run.global(node.name) ?? run.unknowns.derive(`global ${node.name}`);
  return run.global(node.name) ?? new Undefined(node, `"${node.name}" is not defined`);
}

function compute(run: Run, scope: Scope, node: Expression): Value {
  const { unknowns } = run;
  switch (node.kind) {
    case 'constant':
      if (typeof node.value !== 'string') return node.value;
      return node.value.includes(UNKNOWN_TEXT) ? concatenate(run, [node.value]) : node.value;
    case 'name':
      return lookUp(run, scope, node);
    case 'list':
    case 'tuple':
      return new Sequence(
        node.kind,
        node.items.map((item) => evaluate(run, scope, item)),
      );
    case 'dict': {
      const pairs = node.pairs.map(
        ({ key, value }) => [evaluateDefined(run, scope, key), evaluate(run, scope, value)] as const,
      );
      return run.attempt(node, () => dict(pairs)) ?? unknowns.derive('dict', pairs.flat());
    }
    case 'attribute':
      return access(run, node, evaluateDefined(run, scope, node.object), node.attribute.name);
    case 'item': {
      const object = evaluateDefined(run, scope, node.object);
      if (node.key.kind === 'slice') return evaluateSlice(run, scope, object, node.key);
      // A list shrugs off an undefined index and gives another undefined value, but a dictionary must hash it.
      const key = evaluate(run, scope, node.key);
      if (key instanceof Undefined && key.complaint !== undefined && !(object instanceof Dict)) return key;
      return access(run, node, object, run.use(key));
    }
    case 'call':
      return evaluateCall(run, scope, node);
    case 'filter':
      return evaluateFilter(run, scope, node.filter, evaluate(run, scope, node.operand));
    case 'test':
      return runTest(run, node.test, evaluate(run, scope, node.operand), evaluateArguments(run, scope, node.test.args));
    case 'not': {
      const truth = truthOf(run, evaluate(run, scope, node.operand));
      return typeof truth === 'boolean' ? !truth : unknowns.negate(truth);
    }
    case 'sign': {
      const operand = evaluateDefined(run, scope, node.operand);
      return run.attempt(node, () => applySign(node.operator, operand)) ?? unknowns.derive(node.operator, [operand]);
    }
    case 'binary': {
      const left = evaluateDefined(run, scope, node.left);
      // A format need not look at its operand.
      const right = node.operator === '%' ? evaluate(run, scope, node.right) : evaluateDefined(run, scope, node.right);
      return applyOperator(run, node, node.operator, left, right);
    }
    case 'concat':
      return concatenate(
        run,
        node.parts.map((part) => evaluatePrinted(run, scope, part)),
      );
    case 'compare':
      return evaluateComparison(run, scope, node);
    case 'logical':
      return evaluateLogical(run, scope, node);
    case 'conditional':
      return evaluateConditional(run, scope, node);
    case 'slice':
    case 'invalid':
      return unknowns.fresh(node.kind);
  }
}

function evaluateSlice(run: Run, scope: Scope, object: Value, node: ExpressionOf<'slice'>): Value {
  const bound = (part: Expression | undefined): Value => (part ? evaluate(run, scope, part) : null);
  const operands = [object, bound(node.from), bound(node.to), bound(node.step)] as const;
  return run.attempt(node, () => getSlice(...operands)) ?? run.unknowns.derive('slice', operands);
}

/** Undefined when a `*` or `**` argument is unknown. */
function evaluateArguments(run: Run, scope: Scope, args: Arguments): CallArguments | undefined {
  const positional = args.positional.map((argument) => evaluate(run, scope, argument));
  if (args.keywords.length === 0 && !args.spread && !args.keywordSpread) return { positional, keywords: NO_KEYWORDS };
  const keywords = new Map(args.keywords.map(({ name, value }) => [name.name, evaluate(run, scope, value)]));
  const spread = args.spread ? evaluateDefined(run, scope, args.spread) : '';
  const keywordSpread = args.keywordSpread ? evaluateDefined(run, scope, args.keywordSpread) : new Dict();
  const expanded = run.attempt(args.spread ?? run.position, () => {
    const pairs = keywordSpread instanceof Dict ? keywordSpread.pairs() : unmodelled();
    const extra = pairs.map(([name, value]) => [asString(name), value] as const);
    if (extra.some(([name]) => keywords.has(name))) unmodelled();
    return { positional: positional.concat(itemsOf(spread)), keywords: new Map([...keywords, ...extra]) };
  });
  if (!expanded) forget([...positional, ...keywords.values(), spread, keywordSpread]);
  return expanded;
}

export function evaluateFilter(run: Run, scope: Scope, filter: Application, operand: Value): Value {
  return applyFilter(run, filter, operand, evaluateArguments(run, scope, filter.args));
}

/** `caller` is the body of a `call` block. */
export function evaluateCall(run: Run, scope: Scope, node: ExpressionOf<'call'>, caller?: Value): Value {
  const callee = evaluateDefined(run, scope, node.callee);
  const args = evaluateArguments(run, scope, node.args);
  if (args) {
    return call(
      run,
      node,
      callee,
      caller ? { ...args, keywords: new Map([...args.keywords, ['caller', caller]]) } : args,
    );
  }
  // A macro that we cannot enter may change anything that it can see.
  if (!(callee instanceof Unknown)) forget(node.callee.kind === 'name' ? scope.visibleValues() : [callee]);
  const unknownCallee = callee instanceof Unknown ? callee : run.unknowns.fresh('callee');
  return call(run, node, unknownCallee, { positional: [run.unknowns.fresh('arguments')], keywords: NO_KEYWORDS });
}

function evaluateComparison(run: Run, scope: Scope, node: ExpressionOf<'compare'>): Value {
  let left = evaluate(run, scope, node.first);
  for (const { operator, operand } of node.rest) {
    const right = evaluateDefined(run, scope, operand);
    // Nothing is compared when the collection turns out to be empty.
    const mayGoUnused =
      (operator === 'in' || operator === 'not in') && !(right instanceof Sequence && right.items.length > 0);
    const result = applyComparison(run, node, operator, mayGoUnused ? left : run.use(left), right);
    if (result === false) return false;
    if (result !== true) return node.rest.length === 1 ? result : run.unknowns.fresh(`comparison ${node.start}`);
    left = right;
  }
  return true;
}

/**
 * Expressions make no guesses, as a guessed value would be printed with no gap to show for it.
 * They do follow those that statements have made, which may be what makes a name defined.
 */
function choose(run: Run, truth: boolean | Unknown, whenTrue: () => Value, whenFalse: () => Value): Value {
  if (typeof truth === 'boolean') return truth ? whenTrue() : whenFalse();
  const answer = run.answers.get(truth);
  if (answer !== undefined) {
    const { path } = run;
    run.path = { question: truth, answer, outer: path };
    const value = answer ? whenTrue() : whenFalse();
    run.path = path;
    return value;
  }
  return run.unknowns.derive('either', [truth, run.speculate(whenTrue), run.speculate(whenFalse)]);
}

function evaluateLogical(run: Run, scope: Scope, node: ExpressionOf<'logical'>): Value {
  const left = evaluateDefined(run, scope, node.left);
  const keepLeft = (): Value => left;
  const takeRight = (): Value => evaluate(run, scope, node.right);
  const truth = truthOf(run, left);
  return node.operator === 'and' ? choose(run, truth, takeRight, keepLeft) : choose(run, truth, keepLeft, takeRight);
}

function evaluateConditional(run: Run, scope: Scope, node: ExpressionOf<'conditional'>): Value {
  return choose(
    run,
    truthOf(run, evaluate(run, scope, node.condition)),
    () => evaluate(run, scope, node.whenTrue),
    () => (node.whenFalse ? evaluate(run, scope, node.whenFalse) : new Undefined(node)),
  );
}

/** The truth of a statement's condition, guessing its unknown parts one by one. Extends `run.path`. */
export function decide(run: Run, scope: Scope, node: Expression): boolean {
  if (node.kind === 'not') return !decide(run, scope, node.operand);
  if (node.kind === 'logical') {
    const left = decide(run, scope, node.left);
    return left === (node.operator === 'and') ? decide(run, scope, node.right) : left;
  }
  const truth = truthOf(run, evaluate(run, scope, node));
  return typeof truth === 'boolean' ? truth : run.guess(truth, node.start);
}
