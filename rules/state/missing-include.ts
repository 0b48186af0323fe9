import { defineRule, isGuarded, quote } from '@salt-lint/core';
import { didYouMean } from '../wording.ts';

export default defineRule({
  id: 'state/missing-include',
  summary: 'An include or a top file names an SLS that is not there',
  severity: 'error',
  sls({ sls, graph }, { report, target }) {
    if (sls.kind === 'reactor') return;
    const isPillar = sls.root.side === 'pillar' || sls.kind === 'pillar';

    for (const { include, outcome, suggestion: nearest } of graph.linksFrom(sls)) {
      if (outcome === 'found' || outcome === 'unknown') continue;
      // People write the path of the file, where Salt wants its dotted name.
      const dotted = include.name.replace(/(?:[./]init)?\.sls$/, '').replaceAll('/', '.');
      const isPath = include.name.endsWith('.sls') && graph.tree.resolveSls(sls.file, dotted) !== undefined;
      const suggestion = isPath ? dotted : nearest;
      if ((outcome !== 'missing' && !isPath) || include.isOptional || isGuarded(graph.tree, include.span, target)) {
        continue;
      }
      const isClosed =
        graph.isSelfContained() &&
        !(
          isPillar &&
          (graph.tree.mentions('ext_pillar') || graph.lacksManyFiles('pillar') || graph.tree.roots.lacksSome('pillar'))
        );
      const isRelative = include.name.startsWith('.');
      // A formula may add files to a folder of the tree.
      if (!isClosed && !isRelative && suggestion === undefined) continue;
      // Pillar is often split, with the private part kept elsewhere.
      const isCertain = isClosed && (isRelative || (suggestion !== undefined && !isPillar)) && sls.isCertain(include);
      report({
        span: include.span,
        severity: isCertain ? 'error' : 'warning',
        topic: 'missing SLS files',
        message: `No file of this tree is the SLS ${quote(include.name)}, so ${isPillar ? 'the pillar does not compile' : 'Salt applies no state of the run'}${isCertain ? '' : ' unless another root has it'}`,
        help: didYouMean(suggestion) ?? 'add the file, or remove this line',
      });
    }
  },
});
