import { groupBy, lazy, remember } from '../collections.ts';
import { UNKNOWN_TEXT } from '../syntax/jinja/index.ts';
import { itemsOf } from '../syntax/yaml/value.ts';
import { matchesParts, matchesWildcard } from '../workspace/wildcard.ts';
import { isComputed, textOf, type Declaration } from './declarations.ts';
import { isGlob, type IncludeGraph } from './graph.ts';
import { lookupOf, type Requisite } from './requisites.ts';
import { perSls, type Sls } from './sls.ts';

/** A name by which a state can be referred to. */
export interface Handle {
  readonly sls: Sls;
  readonly state: Declaration;
  readonly name: string;
  readonly via: 'id' | 'name' | 'names';
}

/** Finds the states that a requisite names. */
export class Handles {
  constructor(private readonly graph: IncludeGraph) {}

  named(name: string): readonly Handle[] {
    return this.byName().get(name) ?? [];
  }

  /** Anywhere in the project, those whose very name it gives. */
  exactTargets(requisite: Requisite): readonly Handle[] {
    const { module, name, keyword } = requisite;
    // Two computed names look alike, whatever they turn out to be.
    if (isComputed(name)) return [];
    if (module === 'sls') return this.bySls().get(name) ?? [];
    // As a pattern, `a[1]` matches `a1` and not itself.
    if (name.includes('[') && lookupOf(keyword) === 'pattern' && !matchesWildcard(name, name)) return [];
    return this.named(name).filter((handle) => answersTo(requisite, handle));
  }

  /** Matches that take more than comparing names. */
  mayMatch(requisite: Requisite, near: ReadonlySet<Sls>): boolean {
    const { module, name, keyword } = requisite;
    const { tree } = this.graph;
    const lookup = lookupOf(keyword);
    const isPattern = lookup === 'pattern' && isGlob(name);
    if (module === 'sls') {
      return [...near].some(({ path }) =>
        isPattern
          ? matchesWildcard(tree.names.slsName(path), name)
          : tree.names.slsName(path) === name || tree.names.sls(path, name) === path,
      );
    }
    const isCandidate = (handle: Handle): boolean => near.has(handle.sls) && answersTo(requisite, handle);
    if (isPattern) {
      return this.all().some(
        (each) => isCandidate(each) && (isComputed(each.name) || matchesWildcard(each.name, name)),
      );
    }
    if (this.mayBeComputed(requisite, near)) return true;
    // Salt looks for the target of these among the values of all arguments.
    return (
      lookup === 'extension' &&
      this.all().some((each) => isCandidate(each) && each.state.arguments.some(({ value }) => textOf(value) === name))
    );
  }

  mayBeComputed(requisite: Requisite, near: ReadonlySet<Sls>): boolean {
    return this.computed().some(
      (each) =>
        near.has(each.sls) && answersTo(requisite, each) && matchesParts(requisite.name, each.name.split(UNKNOWN_TEXT)),
    );
  }

  private readonly all = lazy((): Handle[] => this.graph.files.flatMap(handlesOf));
  private readonly byName = lazy(() => groupBy(this.all(), ({ name }) => name));
  private readonly computed = lazy(() => this.all().filter(({ name }) => isComputed(name)));
  private readonly bySls = lazy(() => {
    const names = new Map<Sls, string>();
    return groupBy(
      this.all().filter(({ state, via }) => via === 'id' && !state.isExtension),
      ({ sls }) => remember(names, sls, () => this.graph.tree.names.slsName(sls.path)),
    );
  });
}

/** Whether the requisite would find the state by this handle, if the names agreed. */
export function answersTo({ module, keyword }: Requisite, { state, via }: Handle): boolean {
  if (module !== undefined && module !== state.module && !isComputed(state.module)) return false;
  if (via === 'names') return lookupOf(keyword) !== 'extension';
  return !(via === 'id' && state.isExtension && keyword === 'extend' && module === undefined);
}

export const handlesOf = perSls((sls): Handle[] => {
  const handles: Handle[] = [];
  for (const state of sls.declarations) {
    const add = (name: string | undefined, via: Handle['via']): void => {
      if (name !== undefined && (via === 'id' || name !== state.id)) handles.push({ sls, state, name, via });
    };
    // An extension with a function may give the ID a state of another module.
    if (!state.isExtension || state.function !== undefined) add(state.id, 'id');
    for (const { name, value } of state.arguments) {
      if (name === 'name') add(textOf(value), 'name');
      for (const item of name === 'names' ? itemsOf(value) : []) {
        add(item.kind === 'mapping' ? item.entries.keys().next().value : textOf(item), 'names');
      }
    }
  }
  return handles;
});

/** The states that are there in every rendering, as the first has them. */
export const sureStatesOf = perSls((sls): Handle[] => {
  const firsts = groupBy(sls.declarations, ({ moduleSpan, id }) => `${moduleSpan.start} ${id}`);
  return Array.from(firsts.values(), ([state]): Handle => ({ sls, state, name: state.id, via: 'id' })).filter(
    ({ state, name }) => !state.isExtension && !isComputed(name) && sls.isCertain({ name, span: state.idSpan }),
  );
});
