import { memoize } from '../../../collections.ts';
import type { Body, Parameter } from '../ast.ts';
import { spend } from '../python/budget.ts';
import { LimitReached, PythonError } from '../python/failures.ts';
import { Callable, dict, tuple, Undefined, type CallArguments, type Value } from '../python/values.ts';
import { descendants } from '../walk.ts';
import { evaluate } from './expressions.ts';
import type { Run } from './run.ts';
import { Scope } from './scope.ts';

/** Python's own recursion limit stops a macro at about this depth. */
const MAX_CALL_DEPTH = 200;
const STEPS_PER_CALL = 8;

/** Runs statements; passed in so that modules need not import each other. */
export type Execute = (run: Run, scope: Scope, body: Body) => 'break' | 'continue' | 'stop' | undefined;

export interface MacroDefinition {
  readonly parameters: readonly Parameter[];
  readonly body: Body;
}

const namesIn = memoize(
  (body: Body): ReadonlySet<string> =>
    new Set(descendants(body).flatMap((node) => (node.kind === 'name' ? [node.name] : []))),
);

/** Runs `action` as a call whose output is its value. */
export function captureCall(run: Run, action: () => void): Value {
  spend(STEPS_PER_CALL);
  if (++run.callDepth > MAX_CALL_DEPTH) {
    throw new LimitReached(`the template recurses more than ${MAX_CALL_DEPTH} calls deep`);
  }
  const value = run.capture(action);
  run.callDepth--;
  return value;
}

export class Macro extends Callable {
  readonly body: Body;
  readonly closure: Scope;

  constructor(run: Run, closure: Scope, definition: MacroDefinition, execute: Execute) {
    const { library } = run;
    super((args) => {
      const scope = new Scope(closure);
      const missing = bindArguments(scope, definition, args);
      return captureCall(run, () => {
        run.within(library, () => {
          for (const { name, fallback } of missing) if (fallback) scope.set(name.name, evaluate(run, scope, fallback));
          execute(run, scope, definition.body);
        });
      });
    });
    this.body = definition.body;
    this.closure = closure;
  }
}

/** Returns the parameters that were given no value. */
function bindArguments(scope: Scope, { parameters, body }: MacroDefinition, args: CallArguments): Parameter[] {
  const keywords = new Map(args.keywords);
  const take = (name: string): Value | undefined => {
    const value = keywords.get(name);
    keywords.delete(name);
    return value;
  };
  const isImplicit = (name: string): boolean =>
    namesIn(body).has(name) && !parameters.some((parameter) => parameter.name.name === name);

  const missing = parameters.filter(({ name }, index) => {
    const value = index < args.positional.length ? args.positional[index] : take(name.name);
    scope.set(
      name.name,
      value === undefined ? new Undefined(name, `"${name.name}" is used, but a call does not give it`) : value,
    );
    return value === undefined;
  });

  if (isImplicit('caller')) {
    scope.set(
      'caller',
      take('caller') ?? new Undefined(body[0] ?? { start: 0, end: 0 }, '"caller" is used outside a "call" block'),
    );
  }
  if (isImplicit('kwargs')) scope.set('kwargs', dict(keywords));
  else if (keywords.size > 0) {
    throw new PythonError('this call names an argument that the macro does not take, or gives one twice');
  }
  if (isImplicit('varargs')) scope.set('varargs', tuple(args.positional.slice(parameters.length)));
  else if (args.positional.length > parameters.length) {
    throw new PythonError('this call gives more arguments than the macro takes');
  }
  return missing;
}
