import { defineRule, inRange, isGuarded, quote } from '@salt-lint/core';
import { didYouMean } from '../wording.ts';

export default defineRule({
  id: 'state/missing-requisite',
  summary: 'A requisite or an extend names a state that is not in the run',
  severity: 'error',
  stateFile({ sls, graph, references }, { report, target }) {
    for (const { requisite, certain, otherModule, declaredIn, suggestion } of references.danglingIn(sls)) {
      const { keyword, module, name, span, owner } = requisite;
      if (isGuarded(graph.tree, span, target)) continue;
      const isSilent = keyword.startsWith('use') || (keyword.endsWith('_in') && module === undefined);
      const stopsRun =
        keyword === 'extend' ||
        (keyword.endsWith('_in') &&
          (otherModule === undefined || inRange(target.version, '>=3006.0')) &&
          module !== 'sls');
      const outcome =
        isSilent || (keyword.endsWith('_in') && !stopsRun)
          ? 'it has no effect'
          : stopsRun
            ? 'Salt applies no state of the run'
            : `${quote(owner.id)} fails`;
      const wanted = module === 'sls' ? 'the SLS' : `the ${module === undefined ? '' : `${module} `}state`;
      const hint = otherModule === undefined ? didYouMean(suggestion) : `that name belongs to a ${otherModule} state`;
      report({
        span,
        severity: certain && !isSilent ? 'error' : 'warning',
        topic: 'requisites that point nowhere',
        message: `${quote(keyword)} names ${wanted} ${quote(name)}, which is not among those applied with this file, so ${outcome}`,
        help:
          declaredIn === undefined
            ? (hint ?? 'name a state by its ID or its "name", and include its file')
            : `include ${quote(declaredIn)}`,
      });
    }
  },
});
