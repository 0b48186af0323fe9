import {
  defineRule,
  isGuarded,
  mineFaultsIn,
  mineFaultsOf,
  quote,
  type MineFault,
  type RuleContext,
} from '@salt-lint/core';
import { hedged } from './undecided.ts';

export default defineRule({
  id: 'state/mine-arguments',
  summary: 'A function of the mine is given an argument in a way that the release cannot pass on',
  severity: 'error',
  sls({ sls, graph }, context) {
    const { target } = context;
    const faults =
      sls.kind === 'pillar'
        ? sls.data.flatMap((data) => mineFaultsIn(data, target.version))
        : sls.declarations
            .filter(({ module }) => module === 'module')
            .flatMap((state) => mineFaultsOf(state, target.version));
    for (const fault of faults) {
      if (!isGuarded(graph.tree, fault.span, target) && !graph.tree.suppliesFunction(fault.function)) {
        reportFault(fault, { ...context, report: hedged(graph.tree, context) });
      }
    }
  },
  daemon({ daemon, settings }, context) {
    if (daemon !== 'minion') return;
    for (const fault of mineFaultsIn(settings, context.target.version)) reportFault(fault, context);
  },
});

function reportFault({ span, function: called, parameter, needs }: MineFault, { report, salt }: RuleContext): void {
  const what = `the argument ${quote(parameter)} of ${quote(called)}`;
  report({
    span,
    variety: needs,
    topic: 'arguments of mine functions',
    message:
      called === 'mine.send'
        ? `${salt} takes the first unnamed argument for ${what}, and this value for the last, so the mine lacks this entry`
        : `${salt} cannot pass ${what} by ${needs === 'name' ? 'position' : 'name'} through the mine, so the mine lacks this entry`,
    help:
      needs === 'name'
        ? `write ${parameter}: before the value`
        : `give the value alone, as the first unnamed item of a list${called === 'mine.send' ? '' : ', or use 3001 or later'}`,
    link: 'https://github.com/saltstack/salt/issues/56584',
  });
}
