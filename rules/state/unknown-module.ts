import { defineRule, isInSomeRelease, nounOfKind, quote } from '@salt-lint/core';
import { didYouMean } from '../wording.ts';

export default defineRule({
  id: 'state/unknown-module',
  summary: 'A module is named that neither Salt nor the tree has',
  severity: 'error',
  saltCall({ call, resolution, graph }, { report }) {
    if (resolution.outcome !== 'no-module' || isInSomeRelease(resolution.absence)) return;
    const { suggestion } = resolution;
    const doubt = suggestion === undefined ? 1 : 0;
    const severity = (['error', 'warning', 'info'] as const)[doubt + (graph.isSelfContained() ? 0 : 1)];
    report({
      span: call.span,
      severity,
      topic: 'unknown modules',
      message: `Neither Salt nor this tree has the ${nounOfKind(call.kind)} ${quote(call.module)}, so ${call.onFailure}${severity === 'error' ? '' : ' unless a formula or an extension supplies it'}`,
      help:
        didYouMean(suggestion) ?? `if something does, list ${call.kind}.${call.module} under extensions in .salt-lint`,
    });
  },
});
