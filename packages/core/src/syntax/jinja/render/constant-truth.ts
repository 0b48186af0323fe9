import type { Expression, StatementOf } from '../ast.ts';
import { resetBudget } from '../python/budget.ts';
import { LimitReached } from '../python/failures.ts';
import { isTruthy } from '../python/inspect.ts';
import { assign } from './assign.ts';
import { evaluate } from './expressions.ts';
import { Coverage } from './guesses.ts';
import { Capture } from './output.ts';
import { Run } from './run.ts';
import { Scope } from './scope.ts';
import type { JinjaEnvironment } from './types.ts';

/** The truth of a condition after some assignments, where it is the same whatever is unknown. */
export function constantTruth(
  condition: Expression,
  environment: JinjaEnvironment,
  assignments: readonly StatementOf<'set'>[],
): boolean | undefined {
  const run = new Run(
    { text: '', environment, coverage: new Coverage(), unknownIds: new Map() },
    () => true,
    new Capture(),
  );
  const scope = new Scope();
  const truthOf = (node: Expression): boolean | undefined => {
    if (node.kind === 'not') {
      const truth = truthOf(node.operand);
      return truth === undefined ? undefined : !truth;
    }
    if (node.kind !== 'logical') return run.attempt(node, () => isTruthy(evaluate(run, scope, node)));
    const decisive = node.operator === 'or';
    const sides = [truthOf(node.left), truthOf(node.right)];
    if (sides.includes(decisive)) return decisive;
    return sides.includes(undefined) ? undefined : !decisive;
  };
  resetBudget();
  try {
    for (const { target, value } of assignments) assign(run, scope, target, evaluate(run, scope, value));
    return truthOf(condition);
  } catch (error) {
    if (error instanceof LimitReached || error instanceof RangeError) return undefined;
    throw error;
  }
}
