import type { Target } from '../knowledge/target.ts';
import type { SaltCall } from './calls.ts';
import { moduleRunCalls, pillarCalls, reactorCalls, stateCalls } from './data-calls.ts';
import type { IncludeGraph } from './graph.ts';
import { perSls, type Sls } from './sls.ts';
import { rendererCalls } from './template-calls.ts';

/** The calls that an SLS file makes in its data and its renderer line, as against its Jinja. */
export function slsCalls(sls: Sls, graph: IncludeGraph, { version }: Target): readonly SaltCall[] {
  if (!graph.isStateFile(sls)) return callsOfData(sls);
  const calls = callsOfStates(sls);
  const runs = calls.filter(({ module }) => module === 'module');
  return callsOfData(sls).concat(
    calls,
    runs.flatMap(({ state }) => (state ? moduleRunCalls(state, version) : [])),
  );
}

const callsOfStates = perSls(({ path, file, declarations }): readonly SaltCall[] => {
  const isThorium = path.includes('/thorium/') && !/^[ \t]+(?:pkg|service)\./m.test(file.source.text);
  return declarations.flatMap((state) => stateCalls(state, isThorium ? 'thorium' : 'states'));
});

const callsOfData = perSls(({ file, kind, data }): readonly SaltCall[] => [
  ...rendererCalls(file.source),
  ...(kind === 'reactor' ? data.flatMap(reactorCalls) : []),
  ...(kind === 'pillar' ? data.flatMap(pillarCalls) : []),
]);
