import { isUndecided, type RuleContext, type StateTree } from '@salt-lint/core';

/** Reports what holds of one release. A test of the release that we cannot decide may be there to avoid just that. */
export function hedged(tree: StateTree, { report, target }: RuleContext): RuleContext['report'] {
  return (problem) => {
    if (!isUndecided(tree, problem.span, target)) {
      report(problem);
      return;
    }
    report({
      ...problem,
      severity: problem.severity === 'info' ? 'info' : 'warning',
      message: `${problem.message}, if this release takes this branch`,
    });
  };
}
