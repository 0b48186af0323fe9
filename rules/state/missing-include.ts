import { defineRule, guardedRanges, isInside, quote } from '@salt-lint/core';
import { didYouMean } from '../wording.ts';

export default defineRule({
  id: 'state/missing-include',
  summary: 'An include or a top file names an SLS that is not there',
  severity: 'error',
  sls({ sls, graph }, { report, target }) {
    if (sls.kind === 'reactor') return;
    const isPillar = sls.root.side === 'pillar' || sls.kind === 'pillar';
    const guarded = guardedRanges(sls.file.source, target);
    for (const { include, outcome, suggestion } of graph.linksFrom(sls)) {
      if (outcome !== 'missing' || include.isOptional || isInside(guarded, include.span)) continue;
      const isClosed = graph.isSelfContained() && !(isPillar && graph.tree.mentions('ext_pillar'));
      const isRelative = include.name.startsWith('.');
      // A formula may add files to a folder of the tree.
      if (!isClosed && !isRelative && suggestion === undefined) continue;
      const isCertain = isClosed && (isRelative || sls.root.isMarked) && sls.isCertain(include);
      report({
        span: include.span,
        severity: isCertain ? 'error' : 'warning',
        topic: 'missing SLS files',
        message: `No file of this tree is the SLS ${quote(include.name)}, so ${isPillar ? 'the pillar does not compile' : 'Salt applies no state of the run'}${isClosed ? '' : ' unless another root has it'}`,
        help: didYouMean(suggestion) ?? 'add the file, or remove this line',
      });
    }
  },
});
