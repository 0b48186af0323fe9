import { defineRule } from '@salt-lint/core';
import { cycleText } from '../wording.ts';

export default defineRule({
  id: 'state/requisite-cycle',
  summary: 'States wait for each other in a circle',
  severity: 'error',
  highstate({ references }, { report }) {
    for (const cycle of references.cycles()) {
      const [first, ...others] = cycle.map(({ requisite }) => requisite.span);
      if (!first) continue;
      const hasPrereq = cycle.some(({ requisite }) => requisite.keyword.startsWith('prereq'));
      report({
        span: first,
        affects: others,
        topic: 'requisite cycles',
        message: `Requisites form a cycle, so ${hasPrereq ? 'its states cannot all run' : 'none of its states runs'}: ${cycleText(cycle.map(({ state }) => `${state.module}: ${state.id}`))}`,
        help:
          others.length === 0
            ? 'the requisite matches its own state; name the other one by its ID'
            : `remove one of the requisites${hasPrereq ? '; with prereq, each of the two states waits for the other' : ''}`,
      });
    }
  },
});
