import { groupBy, lazy, remember, type Group } from '../collections.ts';
import { matchesWildcard } from '../workspace/wildcard.ts';
import { isConditional } from './branches.ts';
import { cyclesAmong, type CycleStep, type Edge } from './cycles.ts';
import { DanglingReferences, type DanglingReference } from './dangling.ts';
import { isComputed, type Declaration } from './declarations.ts';
import { isGlob, type IncludeGraph, type Run } from './graph.ts';
import { Handles, sureStatesOf, type Handle } from './handles.ts';
import { nameOf } from './module-run.ts';
import { Overrides } from './overrides.ts';
import type { Requisite } from './requisites.ts';
import { perSls, type Sls } from './sls.ts';

export interface Conflict {
  readonly first: Declaration;
  readonly second: Declaration;
  /** The file that brings the two together. */
  readonly through: string;
}

/** A reversed requisite whose target is the `name` of several states and the ID of none. */
export interface Ambiguity {
  readonly requisite: Requisite;
  readonly ids: readonly string[];
}

const REVERSED = /^(?:require|watch|onchanges|onfail|prereq)_in$/;
const ORDERING = /^(?:require|watch|onchanges|onfail|prereq)/;

/** How the states of a project refer to each other, on one release. */
export class References {
  private readonly handles: Handles;
  private readonly overrides: Overrides;
  private readonly dangling: DanglingReferences;

  constructor(private readonly graph: IncludeGraph) {
    this.handles = new Handles(graph);
    this.overrides = new Overrides(graph);
    this.dangling = new DanglingReferences(graph, this.handles, this.overrides);
  }

  danglingIn(sls: Sls): readonly DanglingReference[] {
    return this.dangling.in(sls);
  }

  ambiguitiesIn(sls: Sls): Ambiguity[] {
    return sls.requisites.flatMap((requisite) => {
      if (requisite.module === undefined || !REVERSED.test(requisite.keyword)) return [];
      const found = this.handles.exactTargets(requisite);
      if (found.length < 2 || found.some(({ via }) => via === 'id')) return [];
      if (!sls.isCertain(requisite) || this.overrides.mayDrop(sls, requisite)) return [];
      const sure = found.filter((each) => this.isSurelyNamed(each) && this.runTogether([sls, each.sls]));
      const ids = [...new Set(sure.map(({ state }) => state.id))];
      if (ids.length < 2 || !this.runTogether([sls, ...sure.map((each) => each.sls)])) return [];
      return this.dangling.mayHaveId(sls, requisite) ? [] : { requisite, ids };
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
    const lasting = edges.filter((edge) => runTogether([edge.state, edge.next]) && this.lasts(edge, states));
    return cyclesAmong(lasting).filter((cycle) => runTogether(cycle.map(({ state }) => state)));
  });

  private edgesOf(requisite: Requisite, sureStates: ReadonlyMap<Declaration, Sls>): Edge[] {
    const { owner, keyword, module } = requisite;
    const isReversed = keyword.endsWith('_in');
    const found = this.handles.exactTargets(requisite).filter(({ state }) => sureStates.has(state));
    if (!isReversed) {
      const targets = found.map(({ state }) => state);
      if (globMatchesOwner(requisite)) targets.push(owner);
      const mayBeItself = keyword !== 'prereq' || module === owner.module;
      return targets.flatMap((next) => (next !== owner || mayBeItself ? { state: owner, next, requisite } : []));
    }
    const targets = found.filter(({ via }) => via === 'id');
    // A bare ID stands for only the first of its states.
    const isAmbiguous = ({ sls: file }: Handle): boolean =>
      module === undefined && targets.filter((each) => each.sls === file).length > 1;
    return targets
      .filter((each) => !isAmbiguous(each) && (each.state !== owner || module === owner.module))
      .map(({ state }) => ({ state, next: owner, requisite }));
  }

  /** Whether both ends of an edge, and what joins them, are still there when the run starts. */
  private lasts({ state, next, requisite }: Edge, files: ReadonlyMap<Declaration, Sls>): boolean {
    const { overrides } = this;
    const { owner, module, name } = requisite;
    const target = state === owner ? next : state;
    const [own, other] = [files.get(owner), files.get(target)];
    if (!own || !other || overrides.mayDrop(own, requisite)) return false;
    if (overrides.mayExclude(own, owner) || overrides.mayExclude(other, target)) return false;
    const isRenamed = overrides.mayReplace(target, 'name') || overrides.mayReplace(target, 'names');
    return module === 'sls' || name === target.id || !isRenamed;
  }

  private isSurelyNamed({ sls, state }: Handle): boolean {
    if (state.isExtension || !sls.isCertain({ name: state.id, span: state.idSpan })) return false;
    return !isConditional(nameOf(state).nameSpan) && !this.overrides.mayReplace(state, 'name');
  }

  private runTogether([first, ...others]: readonly Sls[]): boolean {
    if (!first || others.every((other) => other === first)) return true;
    return [...this.graph.runsOf(first)].some((run) => others.every((other) => this.graph.runsOf(other).has(run)));
  }

  private readonly sureStates = lazy((): Handle[] =>
    this.graph.files.filter((sls) => this.graph.isStateFile(sls)).flatMap(sureStatesOf),
  );
}

const sureOrderingsOf = perSls((sls) =>
  sls.requisites.filter((each) => ORDERING.test(each.keyword) && sls.isCertain(each)),
);

/** Salt does not leave a state out of what its own glob matches. */
function globMatchesOwner({ owner, module, name }: Requisite): boolean {
  if (!isGlob(name) || isComputed(name) || (module !== undefined && module !== owner.module)) return false;
  return [owner.id, nameOf(owner).name].some((own) => !isComputed(own) && matchesWildcard(own, name));
}
