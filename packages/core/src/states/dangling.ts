import { lazy, memoize, remember } from '../collections.ts';
import { nearestName } from '../wording/suggest.ts';
import { isComputed, RESERVED_KEYS, type Declaration } from './declarations.ts';
import type { IncludeGraph } from './graph.ts';
import { answersTo, handlesOf, type Handles } from './handles.ts';
import type { Overrides } from './overrides.ts';
import { isRequisite, lookupOf, type Requisite } from './requisites.ts';
import type { Sls } from './sls.ts';

/** A requisite or an `extend` whose target no run has. */
export interface DanglingReference {
  readonly requisite: Requisite;
  /** False where something out of sight may supply the target, or the reference may not be rendered. */
  readonly certain: boolean;
  /** A state of that name under another module. */
  readonly otherModule?: string;
  /** The ID of a state that has the name under `names`, where this kind of reference does not look. */
  readonly listedBy?: string;
  /** The SLS that has the target, but that nothing brings in. */
  readonly declaredIn?: string;
  /** The SLS that it names is in the run, but declares no state itself. */
  readonly stateless?: 'empty' | 'only-includes';
  readonly suggestion?: string;
}

/** What a file's company is like: whether it may have states that we cannot see, and whether a top file lists it. */
interface Survey {
  readonly isOpen: boolean;
  readonly isListed: boolean;
}

/** For one file. Each takes a search of all the states in its company. */
const MAX_SUGGESTIONS = 100;

/** Finds the references that lead nowhere. */
export class DanglingReferences {
  private readonly surveys = new Map<ReadonlySet<Sls>, Survey>();
  private readonly suggestions = new Map<Sls, Map<Requisite, string | undefined>>();

  constructor(
    private readonly graph: IncludeGraph,
    private readonly handles: Handles,
    private readonly overrides: Overrides,
  ) {}

  readonly in = memoize((sls: Sls): readonly DanglingReference[] => {
    const extensions = sls.declarations.filter(({ isExtension }) => isExtension).map(extensionTarget);
    const company = lazy(() => this.graph.companyOf(sls));
    return [...sls.requisites, ...extensions].flatMap((requisite) => {
      if (isComputed(requisite.name + (requisite.module ?? ''))) return [];
      const dangling = this.judge(sls, requisite, company);
      return dangling && !this.overrides.mayDrop(sls, requisite) ? dangling : [];
    });
  });

  /** Whether an ID that we cannot read may be the one that the requisite names. */
  mayHaveId(sls: Sls, requisite: Requisite): boolean {
    const near = this.graph.companyOf(sls);
    return this.survey(near).isOpen || this.handles.mayBeComputed(requisite, near);
  }

  private judge(sls: Sls, requisite: Requisite, company: () => ReadonlySet<Sls>): DanglingReference | undefined {
    const { graph, handles } = this;
    const exact = handles.exactTargets(requisite);
    if (exact.some((handle) => handle.sls === sls)) return undefined;
    const near = company();
    if (exact.some((handle) => near.has(handle.sls))) return undefined;
    const path = requisite.module === 'sls' ? graph.tree.names.sls(sls.path, requisite.name) : undefined;
    const file = graph.fileAt(path ?? '');
    if (file && near.has(file)) return statelessTarget(sls, requisite, file);
    if (handles.mayMatch(requisite, near)) return undefined;

    const survey = this.survey(near);
    const elsewhere = file ?? exact.find(({ state }) => !state.isExtension)?.sls;
    if (!elsewhere) return this.undeclared(sls, requisite, near, survey);
    // Without a top file we do not know which files are applied together, but `sls` asks for an include.
    if (survey.isOpen || !(survey.isListed || file)) return undefined;
    const certain = file !== undefined && sls.isCertain(requisite) && this.isAppliedWithout(sls, file);
    return { requisite, certain, declaredIn: graph.tree.names.slsName(elsewhere.path) };
  }

  private undeclared(
    sls: Sls,
    requisite: Requisite,
    near: ReadonlySet<Sls>,
    { isOpen, isListed }: Survey,
  ): DanglingReference | undefined {
    const { module, name, keyword, owner } = requisite;
    const inSight = isOpen ? new Set([sls]) : near;
    const namesakes = (module === 'sls' ? [] : this.handles.named(name)).filter(
      (each) => inSight.has(each.sls) && each.state !== owner,
    );
    const isOtherModule = (other: string): boolean => module !== undefined && other !== module;
    const otherModule = namesakes.map(({ state }) => state.module).find(isOtherModule);
    const listedBy = namesakes.find(({ state, via }) => via === 'names' && !isOtherModule(state.module))?.state.id;
    const suggestion = this.suggestionFor(sls, requisite, module === 'sls' ? near : inSight);
    const isExplained = (suggestion ?? otherModule ?? listedBy) !== undefined;
    const isClosed = !isOpen && this.graph.isSelfContained();
    if (!isClosed && (isOpen || !isListed) && !isExplained) return undefined;
    const isSure = sls.isCertain(keyword === 'extend' ? { name, span: owner.idSpan } : requisite);
    return { requisite, certain: isClosed && isSure && (isListed || isExplained), otherModule, listedBy, suggestion };
  }

  /** Whether a top file surely lists the one, and nothing can add the other to any highstate. */
  private isAppliedWithout(sls: Sls, other: Sls): boolean {
    const { graph } = this;
    const tops = graph.files.filter(({ kind, root }) => kind === 'top' && root.side === 'state');
    return (
      graph.isSelfContained() &&
      !graph.tree.mentions('master_tops') &&
      [...graph.runsOf(sls)].some((run) => typeof run === 'string') &&
      tops.every((top) => !graph.companyOf(top).has(other) && !this.survey(graph.companyOf(top)).isOpen)
    );
  }

  private survey(company: ReadonlySet<Sls>): Survey {
    const isOpen = (sls: Sls): boolean =>
      sls.open ||
      this.graph.linksFrom(sls).some(({ outcome }) => outcome !== 'found') ||
      (sls.kind === 'top' && hasUnreadLists(sls));
    return remember(this.surveys, company, () => ({
      isOpen: [...company].some(isOpen),
      isListed: [...company].some(({ kind }) => kind === 'top'),
    }));
  }

  private suggestionFor(sls: Sls, requisite: Requisite, among: ReadonlySet<Sls>): string | undefined {
    const made = remember(this.suggestions, sls, () => new Map<Requisite, string | undefined>());
    if (!made.has(requisite) && made.size >= MAX_SUGGESTIONS) return undefined;
    const { module, name, owner } = requisite;
    const namesIn = (each: Sls): string[] =>
      module === 'sls'
        ? [this.graph.tree.names.slsName(each.path)]
        : handlesOf(each).flatMap((handle) =>
            answersTo(requisite, handle) && handle.state !== owner && handle.name !== name ? handle.name : [],
          );
    return remember(made, requisite, () => nearestName(name, [...among].flatMap(namesIn)));
  }
}

/** With a function, an extension may add its module to the ID. Without one, the ID must have that module already. */
function extensionTarget(owner: Declaration): Requisite {
  const needsModule = owner.function === undefined && !owner.open && /^\w+$/.test(owner.module);
  const module = needsModule && !isRequisite(owner.module) ? owner.module : undefined;
  return { owner, keyword: 'extend', module, name: owner.id, span: owner.idSpan };
}

/** `sls` stands for the states of a file, and a file that only includes or extends has none. */
function statelessTarget(sls: Sls, requisite: Requisite, file: Sls): DanglingReference | undefined {
  if (lookupOf(requisite.keyword) !== 'pattern' || file.open || !file.holdsStates) return undefined;
  const mayDeclare = file.data.some(
    ({ entries, open }) => open || [...entries.keys()].some((key) => !RESERVED_KEYS.includes(key)),
  );
  if (mayDeclare) return undefined;
  return {
    requisite,
    certain: file.root === sls.root && sls.isCertain(requisite),
    stateless: file.includes.length > 0 ? 'only-includes' : 'empty',
  };
}

/** A top file may include another, or nest targets. */
function hasUnreadLists({ data, file }: Sls): boolean {
  return data.some(({ entries }) => entries.has('include')) || file.source.text.includes('subfilter');
}
