import { defineRule, isInSomeRelease, nounOfKind, quote } from '@salt-lint/core';
import { didYouMean } from '../wording.ts';
import { hedged } from './undecided.ts';

export default defineRule({
  id: 'state/unknown-function',
  summary: 'A module has no function of that name',
  severity: 'error',
  saltCall({ call, resolution, graph }, context) {
    if (resolution.outcome !== 'no-function' || isInSomeRelease(resolution.absence)) return;
    const { suggestion, isCustom } = resolution;
    // A formula may bring a module of the same name, whose functions are added to Salt's.
    const severity = suggestion === undefined && !graph.isSelfContained() ? 'info' : isCustom ? 'warning' : 'error';
    // A name like none that we know may belong to a release that we do not.
    const report = suggestion === undefined ? hedged(graph.tree, context) : context.report;
    report({
      span: call.functionSpan ?? call.span,
      severity,
      topic: 'unknown functions',
      message: `The ${nounOfKind(call.kind)} ${quote(call.module)} has no function ${quote(call.function ?? '')}, so ${call.onFailure}${severity === 'info' ? ' unless a formula adds it' : ''}`,
      help: didYouMean(suggestion && `${call.module}.${suggestion}`),
    });
  },
});
