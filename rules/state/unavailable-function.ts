import { defineRule, isInSomeRelease, qualifiedName, quote, renamedFunction } from '@salt-lint/core';
import { callName, history, renaming } from './wording.ts';

export default defineRule({
  id: 'state/unavailable-function',
  summary: 'A function is used that this release does not have',
  severity: 'error',
  saltCall({ call, resolution }, { report, salt }) {
    if (resolution.outcome !== 'no-function' || !isInSomeRelease(resolution.absence)) return;
    const { absence } = resolution;
    const name = callName(call);
    const successor = absence.removedIn === undefined ? undefined : renamedFunction(qualifiedName(call));
    const otherwise =
      absence.addedIn === undefined
        ? `copy the function from an earlier release into _${call.kind}`
        : `use ${absence.addedIn} or later`;
    report({
      span: call.functionSpan ?? call.span,
      topic: `function ${name} is missing`,
      message: `${salt} lacks the function ${quote(name)}${history(absence)}, so ${call.onFailure}`,
      help: successor === undefined ? otherwise : `use ${quote(successor)} instead`,
      // Another module's function takes other arguments, and even a renamed one may return something else.
      fix: successor?.startsWith(`${call.module}.`) ? renaming(call.span, name, successor, true) : undefined,
    });
  },
});
