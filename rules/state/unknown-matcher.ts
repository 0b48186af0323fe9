import { defineRule, describe, inRange, isGuarded, unknownMatchers } from '@salt-lint/core';
import { didYouMean } from '../wording.ts';

export default defineRule({
  id: 'state/unknown-matcher',
  summary: 'A top file asks for a kind of match that is not there',
  severity: 'error',
  sls({ sls, graph }, { report, salt, target }) {
    if (sls.kind !== 'top') return;
    const outcome = inRange(target.version, '<2019.2.0') ? 'this target matches no minion' : 'the top file fails';
    for (const { value, suggestion } of unknownMatchers(sls, graph.tree, target.version)) {
      if (isGuarded(graph.tree, value.span, target)) continue;
      const isCertain = suggestion !== undefined || graph.isSelfContained();
      report({
        span: value.span,
        severity: isCertain ? 'error' : 'warning',
        topic: 'unknown matchers',
        message: `"match" is ${describe(value)}, which is no matcher of ${salt}, so ${outcome}${isCertain ? '' : ' unless another root supplies it'}`,
        help:
          didYouMean(suggestion) ??
          'the usual ones are compound, glob, pcre, list, grain, pillar, ipcidr and nodegroup',
      });
    }
  },
});
