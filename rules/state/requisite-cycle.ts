import { defineRule, globalArguments, inRange } from '@salt-lint/core';
import { cycleText } from '../wording.ts';

export default defineRule({
  id: 'state/requisite-cycle',
  summary: 'States wait for each other in a circle',
  severity: 'error',
  highstate({ references }, { report, target: { version } }) {
    for (const cycle of references.cycles()) {
      const [first, ...others] = cycle.map(({ requisite }) => requisite.span);
      if (!first || cycle.some(({ requisite }) => !globalArguments(version).has(requisite.keyword))) continue;
      const hasPrereq = cycle.some(({ requisite }) => requisite.keyword.startsWith('prereq'));
      const stuck = hasPrereq ? 'its states cannot all run' : 'none of its states runs';
      const outcome = inRange(version, '>=3008.0') ? 'Salt applies no state of the run' : stuck;
      report({
        span: first,
        affects: others,
        topic: 'requisite cycles',
        message: `Requisites form a cycle, so ${outcome}: ${cycleText(cycle.map(({ state }) => `${state.module}: ${state.id}`))}`,
        help:
          others.length === 0
            ? 'the requisite matches its own state; name the other one by its module and ID'
            : `remove one of the requisites${hasPrereq ? '; with prereq, each of the two states waits for the other' : ''}`,
      });
    }
  },
});
