import { defineRule, isInSomeRelease, quote } from '@salt-lint/core';
import { didYouMean } from '../wording.ts';
import { hedged } from './undecided.ts';
import { callName } from './wording.ts';

export default defineRule({
  id: 'state/unknown-argument',
  summary: 'A function is given an argument that it refuses',
  severity: 'error',
  saltCall({ call, strayArguments, graph }, context) {
    for (const { name, span, fate, absence, retired, suggestion } of strayArguments) {
      if (fate === 'ignored' || retired || isInSomeRelease(absence)) continue;
      const outcome = fate === 'rejected' ? `so ${call.onFailure}` : 'which Salt only warns of before 2019.2.0';
      const report = suggestion === undefined ? hedged(graph.tree, context) : context.report;
      report({
        span,
        severity: fate === 'rejected' ? 'error' : 'warning',
        topic: 'unknown arguments',
        message: `${quote(callName(call))} takes no argument ${quote(name)}, ${outcome}`,
        help: didYouMean(suggestion) ?? 'remove it',
      });
    }
  },
});
