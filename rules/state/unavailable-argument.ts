import { defineRule, isInSomeRelease, quote, type SaltCall, type Problem, type StrayArgument } from '@salt-lint/core';
import { hedged } from './undecided.ts';
import { callName, history, renaming } from './wording.ts';

function wayOut(call: SaltCall, { name, span, retired, absence }: StrayArgument): Pick<Problem, 'help' | 'fix'> {
  if (retired?.replacement === undefined) {
    return {
      help:
        retired?.advice ??
        (absence.addedIn === undefined ? 'remove it' : `use ${absence.addedIn} or later, or remove it`),
    };
  }
  // In the old style of module.run, `name` is the function.
  const replacement =
    call.through === 'old-module-run' && retired.replacement === 'name' ? 'm_name' : retired.replacement;
  if (call.keywords.some((keyword) => keyword.name === replacement)) {
    return { help: `remove it; ${quote(replacement)} is set already` };
  }
  return { help: `write ${quote(replacement)} instead`, fix: renaming(span, name, replacement, !retired.isSafe) };
}

export default defineRule({
  id: 'state/unavailable-argument',
  summary: 'An argument is given that other releases read, but not this one',
  severity: 'error',
  saltCall({ call, strayArguments, graph }, context) {
    const { salt } = context;
    const report = hedged(graph.tree, context);
    for (const stray of strayArguments) {
      const { name, span, fate, absence, retired } = stray;
      if (!retired && !isInSomeRelease(absence)) continue;
      const subject = `the argument ${quote(name)} of ${quote(callName(call))}${history(absence)}`;
      const effect = retired?.effect === undefined ? '' : `, and ${retired.effect}`;
      report({
        span,
        severity: fate === 'rejected' ? 'error' : 'warning',
        topic: `argument ${name} is not read`,
        message:
          fate === 'rejected'
            ? `${salt} refuses ${subject}, so ${call.onFailure}`
            : `${salt} ignores ${subject}${effect}`,
        ...wayOut(call, stray),
      });
    }
  },
});
