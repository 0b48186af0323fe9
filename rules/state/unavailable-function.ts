import { defineRule, isInSomeRelease, qualifiedName, quote, renamedFunction } from '@salt-lint/core';
import { hedged } from './undecided.ts';
import { callName, history, renaming } from './wording.ts';

export default defineRule({
  id: 'state/unavailable-function',
  summary: 'A function is used that this release does not have',
  severity: 'error',
  saltCall({ call, resolution, graph }, context) {
    const { salt, pathOf } = context;
    const report = hedged(graph.tree, context);
    if (resolution.outcome === 'core' && resolution.hiddenBy !== undefined) {
      report({
        span: call.functionSpan ?? call.span,
        // Another file of Salt's may load under the name on some platforms, or the copy may not be synced everywhere.
        severity: 'warning',
        topic: 'functions that a copied module lacks',
        message: `${pathOf(resolution.hiddenBy)} is loaded in place of Salt's own file and lacks ${quote(callName(call))}, so ${call.onFailure}`,
        help: `copy the file afresh, or give it another name and return ${quote(call.module)} from its __virtual__`,
      });
    }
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
