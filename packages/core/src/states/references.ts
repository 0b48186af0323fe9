import { groupBy, lazy, remember, type Group } from '../collections.ts';
import { UNKNOWN_TEXT } from '../syntax/jinja/index.ts';
import { itemsOf } from '../syntax/yaml/value.ts';
import { nearestName } from '../wording/suggest.ts';
import { matchesParts, matchesWildcard } from '../workspace/wildcard.ts';
import { cyclesAmong, type CycleStep, type Edge } from './cycles.ts';
import { argumentOf, isComputed, textOf, type Declaration } from './declarations.ts';
import { isGlob, type IncludeGraph, type Run } from './graph.ts';
import type { Requisite } from './requisites.ts';
import { perSls, type Sls } from './sls.ts';

/** A requisite or an `extend` whose target no run has. */
export interface DanglingReference {
  readonly requisite: Requisite;
  /** False where something out of sight may supply the target, or the reference may not be rendered. */
  readonly certain: boolean;
  /** A state of that name under another module. */
  readonly otherModule?: string;
  /** The SLS that has the target, but that nothing brings in. */
  readonly declaredIn?: string;
  readonly suggestion?: string;
}

export interface Conflict {
  readonly first: Declaration;
  readonly second: Declaration;
  /** The file that brings the two together. */
  readonly through: string;
}

/** A name by which a state can be referred to. */
interface Handle {
  readonly sls: Sls;
  readonly state: Declaration;
  readonly name: string;
}

/** What a file's company is like: whether it may have states that we cannot see, and whether a top file lists it. */
interface Survey {
  readonly isOpen: boolean;
  readonly isListed: boolean;
}

/** For one file. Each takes a search of all the states in its company. */
const MAX_SUGGESTIONS = 100;
const ORDERING = /^(?:require|watch|onchanges|onfail|prereq)(?:_in)?$/;

/** How the states of a project refer to each other, on one release. */
export class References {
  private readonly surveys = new Map<ReadonlySet<Sls>, Survey>();
  private readonly suggestions = new Map<Sls, Map<Requisite, string | undefined>>();

  constructor(private readonly graph: IncludeGraph) {}

  danglingIn(sls: Sls): DanglingReference[] {
    const extensions = sls.declarations
      .filter(({ isExtension }) => isExtension)
      .map((owner): Requisite => ({ owner, keyword: 'extend', name: owner.id, span: owner.idSpan }));
    const company = lazy(() => this.graph.companyOf(sls));
    return [...sls.requisites, ...extensions].flatMap((requisite) => {
      if (isComputed(requisite.name + (requisite.module ?? ''))) return [];
      return this.judge(sls, requisite, company) ?? [];
    });
  }

  readonly conflicts = lazy((): Conflict[] => {
    const owners = groupBy(this.sureStates(), ({ state }) => state.id);
    return [...owners.values()].flatMap((group) => {
      const firstInRun = new Map<Run, Handle>();
      if (group.every(({ sls }) => sls === group[0].sls)) return [];
      return group.flatMap((handle) => {
        const runs = [...this.graph.runsOf(handle.sls)].map((run) => ({
          run,
          first: remember(firstInRun, run, () => handle),
        }));
        const clash = runs.find(({ first }) => first.sls !== handle.sls);
        if (!clash) return [];
        const through = typeof clash.run === 'string' ? (clash.run.split('\n')[0] ?? '') : clash.run.path;
        return { first: clash.first.state, second: handle.state, through };
      });
    });
  });

  readonly cycles = lazy((): Group<CycleStep>[] => {
    const states = new Map(this.sureStates().map(({ state, sls }) => [state, sls]));
    const edges = [...new Set(states.values())].flatMap((sls) =>
      sureOrderingsOf(sls).flatMap((requisite) => (states.has(requisite.owner) ? this.edgesOf(requisite, states) : [])),
    );
    const runTogether = (members: readonly Declaration[]): boolean =>
      this.runTogether(members.flatMap((state) => states.get(state) ?? []));
    // Which files run together takes long to find out, and most trees have no cycle whichever do.
    if (cyclesAmong(edges).length === 0) return [];
    return cyclesAmong(edges.filter(({ state, next }) => runTogether([state, next]))).filter((cycle) =>
      runTogether(cycle.map(({ state }) => state)),
    );
  });

  private edgesOf(requisite: Requisite, sureStates: ReadonlyMap<Declaration, Sls>): Edge[] {
    const { owner, keyword, module } = requisite;
    const isReversed = keyword.endsWith('_in');
    return this.exactTargets(requisite)
      .filter(({ state, name }) => sureStates.has(state) && (!isReversed || name === state.id || module === 'sls'))
      .filter(({ state }) => state !== owner || module === owner.module)
      .map(({ state }) => (isReversed ? { state, next: owner, requisite } : { state: owner, next: state, requisite }));
  }

  private runTogether([first, ...others]: readonly Sls[]): boolean {
    if (!first || others.every((other) => other === first)) return true;
    return [...this.graph.runsOf(first)].some((run) => others.every((other) => this.graph.runsOf(other).has(run)));
  }

  private readonly sureStates = lazy((): Handle[] =>
    this.graph.files.filter((sls) => this.graph.isStateFile(sls)).flatMap(sureStatesOf),
  );

  private readonly handles = lazy((): Handle[] => this.graph.files.flatMap(handlesOf));
  private readonly handlesByName = lazy(() => groupBy(this.handles(), ({ name }) => name));
  private readonly computedHandles = lazy(() => this.handles().filter(({ name }) => isComputed(name)));
  private readonly handlesBySls = lazy(() => {
    const names = new Map<Sls, string>();
    return groupBy(this.handles(), ({ sls }) => remember(names, sls, () => this.graph.tree.names.slsName(sls.path)));
  });

  private exactTargets({ module, name }: Requisite): readonly Handle[] {
    // Two computed names look alike, whatever they turn out to be.
    if (isComputed(name)) return [];
    if (module === 'sls') return this.handlesBySls().get(name) ?? [];
    return (this.handlesByName().get(name) ?? []).filter(({ state }) => fits(module, state));
  }

  private judge(sls: Sls, requisite: Requisite, company: () => ReadonlySet<Sls>): DanglingReference | undefined {
    const { graph } = this;
    const { module, name, keyword } = requisite;
    const exact = this.exactTargets(requisite);
    if (exact.some((handle) => handle.sls === sls)) return undefined;
    const near = company();
    const isNear = (handle: Handle): boolean => near.has(handle.sls);
    if (exact.some(isNear) || this.mayMatch(requisite, near)) return undefined;

    const { isOpen, isListed } = remember(this.surveys, near, () => this.survey(near));
    const elsewhere = module === 'sls' ? graph.tree.resolveSls(sls.file, name)?.source.path : exact[0]?.sls.path;
    if (elsewhere !== undefined) {
      // Without a top file, we do not know which files are applied together.
      return isListed && !isOpen
        ? { requisite, certain: false, declaredIn: graph.tree.names.slsName(elsewhere) }
        : undefined;
    }
    const inSight = isOpen ? new Set([sls]) : near;
    const namesakes = module === 'sls' ? undefined : this.handlesByName().get(name);
    const otherModule = namesakes?.find((each) => inSight.has(each.sls) && each.state !== requisite.owner)?.state
      .module;
    const suggestion = this.suggestionFor(sls, requisite, module === 'sls' ? near : inSight);
    const isClosed = !isOpen && graph.isSelfContained();
    if (!isClosed && (isOpen || !isListed) && suggestion === undefined && otherModule === undefined) return undefined;
    const isSure =
      keyword === 'extend' ? sls.isCertain({ name, span: requisite.owner.idSpan }) : sls.isCertain(requisite);
    return {
      requisite,
      certain: isClosed && isSure && (isListed || (suggestion ?? otherModule) !== undefined),
      otherModule,
      suggestion,
    };
  }

  private survey(company: ReadonlySet<Sls>): Survey {
    const isOpen = (sls: Sls): boolean =>
      sls.open || this.graph.linksFrom(sls).some(({ outcome }) => outcome !== 'found');
    return { isOpen: [...company].some(isOpen), isListed: [...company].some(({ kind }) => kind === 'top') };
  }

  private suggestionFor(sls: Sls, requisite: Requisite, among: ReadonlySet<Sls>): string | undefined {
    const made = remember(this.suggestions, sls, () => new Map<Requisite, string | undefined>());
    if (!made.has(requisite) && made.size >= MAX_SUGGESTIONS) return undefined;
    const { module, name, owner } = requisite;
    const namesIn = (each: Sls): string[] =>
      module === 'sls'
        ? [this.graph.tree.names.slsName(each.path)]
        : handlesOf(each).flatMap((handle) =>
            fits(module, handle.state) && handle.state !== owner ? handle.name : [],
          );
    return remember(made, requisite, () => nearestName(name, [...among].flatMap(namesIn)));
  }

  /** Matches that take more than comparing names. */
  private mayMatch({ module, name, keyword }: Requisite, near: ReadonlySet<Sls>): boolean {
    const { tree } = this.graph;
    if (module === 'sls') {
      return [...near].some(
        ({ path }) =>
          matchesWildcard(tree.names.slsName(path), name) ||
          tree.resolveSls(tree.open(path), name)?.source.path === path,
      );
    }
    const isCandidate = (handle: Handle): boolean => near.has(handle.sls) && fits(module, handle.state);
    if (isGlob(name)) {
      return this.handles().some(
        (each) => isCandidate(each) && (isComputed(each.name) || matchesWildcard(each.name, name)),
      );
    }
    if (this.computedHandles().some((each) => isCandidate(each) && matchesParts(name, each.name.split(UNKNOWN_TEXT)))) {
      return true;
    }
    // Salt looks for the target of these among the values of all arguments.
    const looksEverywhere = keyword === 'extend' || keyword === 'use' || keyword.endsWith('_in');
    return (
      looksEverywhere &&
      this.handles().some(
        (each) => isCandidate(each) && each.state.arguments.some(({ value }) => textOf(value) === name),
      )
    );
  }
}

/** The states that are there in every rendering, as the first has them. */
const sureStatesOf = perSls((sls): Handle[] => {
  const firsts = groupBy(sls.declarations, ({ moduleSpan, id }) => `${moduleSpan.start} ${id}`);
  return Array.from(firsts.values(), ([state]) => ({ sls, state, name: state.id })).filter(
    ({ state, name }) => !state.isExtension && !isComputed(name) && sls.isCertain({ name, span: state.idSpan }),
  );
});

const handlesOf = perSls((sls): Handle[] =>
  sls.declarations.flatMap((state) => namesOf(state).map((name) => ({ sls, state, name }))),
);

const sureOrderingsOf = perSls((sls) =>
  sls.requisites.filter((each) => ORDERING.test(each.keyword) && sls.isCertain(each)),
);

function fits(module: string | undefined, state: Declaration): boolean {
  return module === undefined || module === state.module || isComputed(state.module);
}

function namesOf(state: Declaration): string[] {
  const listed = itemsOf(argumentOf(state, 'names')?.value).map((item) =>
    item.kind === 'mapping' ? [...item.entries.values()][0]?.name : textOf(item),
  );
  const given = state.arguments.filter(({ name }) => name === 'name').map(({ value }) => textOf(value));
  const names = [state.isExtension ? undefined : state.id, ...given, ...listed];
  return [...new Set(names.filter((name) => name !== undefined))];
}
