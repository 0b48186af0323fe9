import { groupBy, lazy } from '../collections.ts';
import { itemsOf, valueOf, type Value } from '../syntax/yaml/value.ts';
import { matchesWildcard } from '../workspace/wildcard.ts';
import { argumentOf, isComputed, textOf, type Declaration } from './declarations.ts';
import type { IncludeGraph } from './graph.ts';
import { lookupOf, type Requisite } from './requisites.ts';
import type { Sls } from './sls.ts';

/** What `exclude`, `extend` and the items of `names` may take back of a state as it is written. */
export class Overrides {
  constructor(private readonly graph: IncludeGraph) {}

  /** Whether a requisite of the file may be gone by the time that Salt looks for its target. */
  mayDrop(sls: Sls, { owner, keyword }: Requisite): boolean {
    // An extension adds to the other requisites, but replaces these.
    if (lookupOf(keyword) === 'extension') return this.mayReplace(owner, keyword);
    return setsForOneName(owner, keyword) || this.mayExclude(sls, owner);
  }

  mayReplace(state: Declaration, argument: string): boolean {
    const extensions = this.extensions().get(state.id) ?? [];
    return extensions.some((each) => each !== state && each.module === state.module && argumentOf(each, argument));
  }

  mayExclude(sls: Sls, { id }: Declaration): boolean {
    const excludes = (item: Value): boolean => {
      const byId = textOf(valueOf(item, 'id'));
      if (byId !== undefined) return byId === id || isComputed(byId + id);
      const pattern = textOf(valueOf(item, 'sls') ?? item) ?? '';
      return isComputed(pattern) || matchesWildcard(this.graph.tree.names.slsName(sls.path), pattern);
    };
    return this.exclusions().some(({ from, item }) => excludes(item) && this.graph.companyOf(sls).has(from));
  }

  private readonly exclusions = lazy(() =>
    this.graph.files.flatMap((from) =>
      from.data.flatMap((data) => itemsOf(valueOf(data, 'exclude'))).map((item) => ({ from, item })),
    ),
  );

  private readonly extensions = lazy(() =>
    groupBy(
      this.graph.files.flatMap(({ declarations }) => declarations.filter(({ isExtension }) => isExtension)),
      ({ id }) => id,
    ),
  );
}

function setsForOneName(state: Declaration, argument: string): boolean {
  return itemsOf(argumentOf(state, 'names')?.value)
    .flatMap((item) => (item.kind === 'mapping' ? [...item.entries.values()] : []))
    .some(({ value }) => itemsOf(value).some((each) => valueOf(each, argument)));
}
