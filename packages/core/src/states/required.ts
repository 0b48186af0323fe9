import { requiredArguments } from '../knowledge/states.ts';
import { argumentOf, isComputed, type Declaration } from './declarations.ts';
import type { IncludeGraph } from './graph.ts';
import type { ResolvedCall } from './model.ts';

/** The arguments that a state must have, and that nothing in the tree can give it. */
export function missingArguments({ call, resolution, strayArguments, graph }: ResolvedCall): string[] {
  const { state } = call;
  if (!state || call.open || call.kind !== 'states' || resolution.outcome !== 'core') return [];
  const missing = requiredArguments(`${call.module}.${call.function ?? ''}`).filter(
    (name) => !argumentOf(state, name) && !strayArguments.some(({ suggestion }) => suggestion === name),
  );
  return missing.length === 0 || argumentOf(state, 'names') || mayGetMore(state, graph) ? [] : missing;
}

/** Whether another state may add to its arguments. */
export function mayGetMore(state: Declaration, { files }: IncludeGraph): boolean {
  const name = argumentOf(state, 'name')?.value;
  const handles = [state.id, ...(name?.kind === 'string' || name?.kind === 'unknown' ? [name.text] : [])];
  const mayName = (written: string): boolean => handles.includes(written) || [written, ...handles].some(isComputed);
  return files.some(
    ({ declarations, requisites }) =>
      requisites.some(({ keyword, name: target }) => keyword === 'use_in' && mayName(target)) ||
      declarations.some(({ isExtension, id, module }) => isExtension && module === state.module && mayName(id)),
  );
}
