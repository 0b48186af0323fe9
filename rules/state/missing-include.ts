import { defineRule, inRange, isGuarded, quote } from '@salt-lint/core';
import { didYouMean } from '../wording.ts';

export default defineRule({
  id: 'state/missing-include',
  summary: 'An include or a top file names an SLS that is not there',
  severity: 'error',
  sls({ sls, graph }, { report, salt, target }) {
    if (sls.kind === 'reactor') return;
    const isPillar = sls.root.side === 'pillar' || sls.kind === 'pillar';

    const isPillarInclude = isPillar && sls.kind !== 'top';
    const isSkipped = isPillarInclude && inRange(target.version, '>=2019.2.0 <3001');
    const result = isSkipped
      ? 'Salt silently leaves it out'
      : isPillar
        ? 'the pillar does not compile'
        : 'Salt applies no state of the run';

    for (const { include, outcome, files, suggestion: nearest } of graph.linksFrom(sls)) {
      const [file] = isPillarInclude && include.name.startsWith('.') && outcome === 'found' ? files : [];
      if (
        file &&
        inRange(target.version, '<3001') &&
        !graph.tree.resolveSls(sls.file, include.name.replace(/^\.+/, ''))
      ) {
        if (isGuarded(graph.tree, include.span, target)) continue;
        report({
          span: include.span,
          severity: 'warning',
          variety: 'relative',
          topic: 'missing SLS files',
          message: `${salt} looks for the pillar ${quote(include.name)} at the root and not beside this file, so ${result}`,
          help: `write ${quote(graph.tree.names.slsName(file.path))}, or use 3001 or later`,
        });
      }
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
        severity: isCertain && !isSkipped ? 'error' : 'warning',
        topic: 'missing SLS files',
        message: `No file of this tree is the SLS ${quote(include.name)}, so ${result}${isCertain ? '' : ' unless another root has it'}`,
        help: didYouMean(suggestion) ?? 'add the file, or remove this line',
      });
    }
  },
});
