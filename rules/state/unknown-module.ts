import { defineRule, inRange, isInSomeRelease, nounOfKind, quote } from '@salt-lint/core';
import { didYouMean } from '../wording.ts';

export default defineRule({
  id: 'state/unknown-module',
  summary: 'A module is named that neither Salt nor the tree has',
  severity: 'error',
  saltCall({ call, resolution, graph }, { report, target }) {
    if (resolution.outcome !== 'no-module' || isInSomeRelease(resolution.absence)) return;
    const { suggestion } = resolution;
    const fallsBack = call.kind === 'renderers' && inRange(target.version, '<2017.7.0');
    const doubt = suggestion === undefined || fallsBack ? 1 : 0;
    const ofRenderer = fallsBack
      ? 'Salt uses the default renderers'
      : 'Salt logs an error and takes the file for empty';
    const outcome = call.kind === 'renderers' ? ofRenderer : call.onFailure;
    const severity = (['error', 'warning', 'info'] as const)[doubt + (graph.isSelfContained() ? 0 : 1)];
    report({
      span: call.span,
      severity,
      topic: 'unknown modules',
      message: `Neither Salt nor this tree has the ${nounOfKind(call.kind)} ${quote(call.module)}, so ${outcome}${severity === 'error' ? '' : ' unless a formula or an extension supplies it'}`,
      help:
        didYouMean(suggestion) ?? `if something does, list ${call.kind}.${call.module} under extensions in .salt-lint`,
    });
  },
});
