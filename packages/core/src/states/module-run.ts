import { globalArguments } from '../knowledge/states.ts';
import type { Version } from '../knowledge/version.ts';
import type { Span } from '../source/source-file.ts';
import type { Entry } from '../syntax/yaml/value.ts';
import { argumentOf, textOf, type Declaration } from './declarations.ts';

/** The parts of a `module.run` that decide its style. */
export interface ModuleRun {
  /** What the old style calls: the state's name. */
  readonly name: string;
  readonly nameSpan: Span;
  /** What the new style calls. */
  readonly dotted: readonly Entry[];
  /** The other arguments that reach the function. */
  readonly plain: readonly Entry[];
}

/** The state's name: its `name` argument, or else its ID. */
export function nameOf(state: Declaration): Pick<ModuleRun, 'name' | 'nameSpan'> {
  const value = argumentOf(state, 'name')?.value;
  return value ? { name: textOf(value) ?? '', nameSpan: value.span } : { name: state.id, nameSpan: state.idSpan };
}

export function moduleRunOf(state: Declaration, version: Version): ModuleRun | undefined {
  if (state.module !== 'module' || !['run', 'wait', 'watch'].includes(state.function ?? '')) return undefined;
  const own = state.arguments.filter(({ name }) => !globalArguments(version).has(name));
  return {
    ...nameOf(state),
    dotted: own.filter(({ name }) => name.includes('.')),
    plain: own.filter(({ name }) => !name.includes('.')),
  };
}
