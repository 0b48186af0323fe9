import { lazy, remember } from '../collections.ts';
import type { Model, ModelContext, Visit } from '../engine/model.ts';
import type { Target } from '../knowledge/target.ts';
import type { Span } from '../source/source-file.ts';
import { firstJinjaTag } from '../syntax/jinja/index.ts';
import { dirname } from '../workspace/paths.ts';
import { strayArguments, type StrayArgument } from './arguments.ts';
import type { SaltCall } from './calls.ts';
import type { IncludeGraph } from './graph.ts';
import { isGuarded } from './guards.ts';
import { resolveCall, type Resolution } from './loader.ts';
import { slsCalls } from './sls-calls.ts';
import { perSls, type Sls } from './sls.ts';
import { renderedSources } from './sources.ts';
import { statesOf, type Highstate, type States } from './states.ts';
import { jinjaCalls } from './template-calls.ts';
import { findTemplates, slsTemplate, type Template } from './templates.ts';
import { isSls, type StateTree } from './tree.ts';

export interface ResolvedCall {
  readonly call: SaltCall;
  readonly resolution: Resolution;
  readonly strayArguments: readonly StrayArgument[];
  readonly graph: IncludeGraph;
}

export interface StateSubjects {
  /** Each file of a state tree that Salt renders as Jinja. */
  template: Template;
  /** The same, with the release that an upgrade leaves. */
  templateUpgrade: { readonly template: Template; readonly from: Target };
  /** Each SLS file of any kind. */
  sls: Highstate & { readonly sls: Sls };
  /** Each of those that Salt takes for states. */
  stateFile: Highstate & { readonly sls: Sls };
  /** All the states together. */
  highstate: Highstate;
  /** Each place that names a module, in a state, a template, a reactor or a pillar. */
  saltCall: ResolvedCall;
  /** Each call that Salt's own modules answer both before and after an upgrade. */
  saltCallUpgrade: ResolvedCall & { readonly from: Target };
}

export function stateModel(context: ModelContext): Model {
  const { project, scope } = context;
  const mayBeTemplate = (path: string): boolean =>
    project.isInStateTree(dirname(path)) && firstJinjaTag(project.workspace.open(path).source.text) !== undefined;
  const hasStates = scope.files.some((path) => isSls(project, path)) || scope.files.some(mayBeTemplate);
  return hasStates ? new StateModel(context) : { check: () => [] };
}

/** The states and pillars of one scope, and the other templates that they use. */
class StateModel implements Model {
  private readonly tree: StateTree;
  private readonly states: States;
  private readonly templatesByPath = new Map<string, Template | undefined>();

  constructor(private readonly context: ModelContext) {
    this.states = statesOf(context);
    this.tree = this.states.tree;
  }

  *check(target: Target, visit: Visit): Iterable<string> {
    const highstate = this.states.highstate(target);
    for (const path of this.context.scope.files) {
      const template = this.templateAt(path);
      const sls = isSls(this.context.project, path) ? this.states.read(path, target) : undefined;
      if (!template && !sls) continue;
      if (template?.kind === 'library' || template?.kind === 'template') visit('template', template);
      if (sls) {
        for (const document of this.documentsOf(sls, highstate)) visit('document', document);
        const subject = { graph: highstate.graph, references: highstate.references, sls };
        visit('sls', subject);
        if (highstate.graph.isStateFile(sls)) visit('stateFile', subject);
      }
      for (const call of this.callsIn(path, target)) visit('saltCall', call);
      yield path;
    }
    visit('highstate', highstate);
  }

  compare(from: Target, to: Target, visit: Visit): void {
    for (const path of this.context.scope.files) {
      const template = this.templateAt(path);
      if (template) visit('templateUpgrade', { template, from });
      const earlier = new Set(
        this.callsIn(path, from).flatMap(({ call, resolution }) =>
          resolution.outcome === 'core' ? call.span.start : [],
        ),
      );
      for (const resolved of earlier.size > 0 ? this.callsIn(path, to) : []) {
        if (resolved.resolution.outcome === 'core' && earlier.has(resolved.call.span.start)) {
          visit('saltCallUpgrade', { ...resolved, from });
        }
      }
    }
  }

  /** A file that is only imported or copied need not be YAML by itself. */
  private documentsOf(sls: Sls, { graph }: Highstate): Sls['documents'] {
    const isPart =
      this.tree.isNamedAsFile(sls.path) &&
      graph.linksTo(sls).length === 0 &&
      sls.kind !== 'top' &&
      sls.kind !== 'reactor';
    return isPart ? sls.documents.map((document) => ({ ...document, yaml: { duplicates: [] } })) : sls.documents;
  }

  private callsIn(path: string, target: Target): ResolvedCall[] {
    const { project } = this.context;
    const { graph } = this.states.highstate(target);
    const template = this.templateAt(path);
    const sls = isSls(project, path) ? this.states.read(path, target) : undefined;
    const source = (template ?? sls)?.file.source;
    if (!source) return [];
    const isReached = ({ span }: { span: Span }): boolean => !isGuarded(this.tree, span, target);
    return [...(template ? jinjaCalls(source) : []), ...(sls ? slsCalls(sls, graph, target) : [])]
      .filter(isReached)
      .map((call) => {
        const resolution = resolveCall(project, call, target.version);
        const strays = resolution.outcome === 'core' ? strayArguments(call, resolution.module, target.version) : [];
        return { call, resolution, graph, strayArguments: strays.filter(isReached) };
      });
  }

  private templateAt(path: string): Template | undefined {
    const own = (): Template | undefined =>
      isSls(this.context.project, path) ? slsTemplate(this.tree, path) : undefined;
    return remember(this.templatesByPath, path, () => own() ?? this.templates().get(path));
  }

  private readonly templates = lazy((): ReadonlyMap<string, Template> => {
    const { files } = this.states.highstate(this.context.newest).graph;
    return findTemplates(this.tree, files.flatMap(sourcesRenderedBy));
  });
}

const sourcesRenderedBy = perSls(({ file, declarations }) =>
  declarations.flatMap((state) => renderedSources(file, state)),
);
