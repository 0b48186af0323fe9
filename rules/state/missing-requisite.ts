import {
  defineRule,
  globalArguments,
  inRange,
  isGuarded,
  joinWords,
  lookupOf,
  quote,
  refusesStatelessSls,
  type DanglingReference,
} from '@salt-lint/core';
import { didYouMean } from '../wording.ts';

const STOPS_RUN = 'Salt applies no state of the run';

/** What Salt does about it, if anything. */
function failureOf({ requisite, otherModule }: DanglingReference, version: string): string | undefined {
  const { keyword, module, owner } = requisite;
  if (keyword === 'extend') return STOPS_RUN;
  switch (lookupOf(keyword)) {
    case 'pattern':
      if (inRange(version, '>=3008.0')) return STOPS_RUN;
      return keyword === 'onfail_all' ? `the run breaks off at ${quote(owner.id)}` : `${quote(owner.id)} fails`;
    case 'listener':
      if (module === undefined) return undefined;
      return `the run ends with a failure${keyword === 'listen' ? '' : ` whenever ${quote(owner.id)} changes`}`;
    case 'extension':
      if (keyword.startsWith('use') || module === undefined) return undefined;
      if (module === 'sls') return inRange(version, '<2017.7.0') ? STOPS_RUN : undefined;
      return otherModule === undefined || inRange(version, '>=3006.0') ? STOPS_RUN : undefined;
  }
}

function helpFor(dangling: DanglingReference): string {
  const { requisite, otherModule, listedBy, declaredIn, stateless, suggestion } = dangling;
  const { keyword, name } = requisite;
  if (stateless === 'only-includes') return 'name the files that it includes, or give it a test.nop that requires them';
  if (stateless === 'empty') return 'give that file a state, such as a test.nop, or remove this line';
  if (declaredIn !== undefined) return `include ${quote(declaredIn)}`;
  if (listedBy !== undefined) return `${quote(keyword)} does not look under "names"; write the ID ${quote(listedBy)}`;
  if (otherModule !== undefined) return `that name belongs to a ${otherModule} state`;
  if (lookupOf(keyword) !== 'pattern' && name.includes('*')) {
    return `${quote(keyword)} takes no wildcards; name each state`;
  }
  if (lookupOf(keyword) === 'pattern' && /\[.+\]/.test(name)) {
    return 'Salt reads brackets here as a wildcard; write [[] for [';
  }
  return didYouMean(suggestion) ?? 'name a state by its ID or its "name", and include its file';
}

export default defineRule({
  id: 'state/missing-requisite',
  summary: 'A requisite or an extend names a state that is not in the run',
  severity: 'error',
  stateFile({ sls, graph, references }, { report, target }) {
    const { version } = target;
    for (const dangling of references.danglingIn(sls)) {
      const { requisite, certain, stateless } = dangling;
      const { keyword, module, name, span } = requisite;
      if (keyword !== 'extend' && !globalArguments(version).has(keyword)) continue;
      if ((stateless && !refusesStatelessSls(stateless, version)) || isGuarded(graph.tree, span, target)) continue;
      const failure = failureOf(dangling, version);
      const wanted = module === 'sls' ? 'the SLS' : `the ${module === undefined ? '' : `${module} `}state`;
      const fault = stateless ? 'declares no state of its own' : 'is not among those applied with this file';
      report({
        span,
        severity: certain && failure !== undefined ? 'error' : 'warning',
        topic: 'requisites that point nowhere',
        message: `${quote(keyword)} names ${wanted} ${quote(name)}, which ${fault}, so ${failure ?? 'it has no effect'}`,
        help: helpFor(dangling),
      });
    }
    for (const { requisite, ids } of references.ambiguitiesIn(sls)) {
      report({
        span: requisite.span,
        variety: 'ambiguous',
        topic: 'requisites that point nowhere',
        message: `${quote(requisite.keyword)} takes one state, but ${quote(requisite.name)} is the name of ${joinWords(ids.map(quote))}, so ${STOPS_RUN}`,
        help: 'write the ID of the one that is meant',
      });
    }
  },
});
