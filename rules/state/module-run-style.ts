import { defineRule, functionName, inRange, isComputed, moduleRunOf, quote, type Problem } from '@salt-lint/core';
import { hedged } from './undecided.ts';
import { callName } from './wording.ts';

export default defineRule({
  id: 'state/module-run-style',
  summary: 'module.run is written in a style that the minion does not read',
  severity: 'error',
  saltCall({ call, resolution, graph }, context) {
    const { salt } = context;
    const { version } = context.target;
    const { state, span } = call;
    const run = state && moduleRunOf(state, version);
    if (!run || state.isExtension || resolution.outcome !== 'core') return;
    if (state.arguments.some(({ name }) => isComputed(name) || name === 'names')) return;
    const fail = (problem: Omit<Problem, 'span'> & Partial<Problem>): void => {
      hedged(graph.tree, context)({ span, topic: 'module.run style', ...problem });
    };
    const subject = quote(callName(call));
    const namesFunction = isComputed(run.name) || /^\w+\.\w+$/.test(run.name);
    const hasOption = (): boolean => graph.tree.mentions('use_superseded');
    const [extra] = run.plain;

    if (run.dotted.length === 0) {
      if (!namesFunction && !call.open) {
        fail({
          message: `${subject} in ID ${quote(state.id)} names no function, so the state fails`,
          help: 'add one as "- name: module.function"',
        });
      } else if (
        inRange(version, '>=2017.7.0 <3005') &&
        !call.open &&
        functionName(state) === 'module.run' &&
        hasOption()
      ) {
        fail({
          severity: 'warning',
          message: `${salt} reads only the new style of ${subject} on minions with use_superseded, which this tree sets, so the state fails there`,
          help: 'write the function as a key, "- module.function:", with its arguments under it',
        });
      }
    } else if (inRange(version, '<2017.7.0')) {
      if (!namesFunction) {
        fail({
          message: `${salt} does not know the new style of ${subject}, so the state fails`,
          help: 'write "- name: module.function", or use 2017.7.0 or later',
        });
      }
    } else if (inRange(version, '<3005')) {
      if (namesFunction || hasOption()) return;
      fail({
        severity: 'warning',
        message: `${salt} reads the new style of ${subject} only with the option use_superseded, which nothing in this tree sets`,
        help: 'put "use_superseded: [module.run]" in the configuration of the minions, or write "- name: module.function"',
      });
    } else if (extra && !namesFunction) {
      fail({
        span: extra.key.span,
        message: `${salt} takes this ${subject} for the old style because of ${quote(extra.name)}, and looks for a function named after the state`,
        help: 'indent the argument under its function, or remove it',
      });
    } else if (state.function !== 'run' && inRange(version, '<3006.0')) {
      fail({
        message: `${salt} takes the new style of ${subject} for the old one, so the state fails when it is triggered`,
        help: 'use 3006.0 or later, or module.run with onchanges',
        link: 'https://github.com/saltstack/salt/issues/62988',
      });
    }
  },
});
