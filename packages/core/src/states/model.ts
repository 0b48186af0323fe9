import { lazy } from '../collections.ts';
import type { Model, ModelContext, Visit } from '../engine/model.ts';
import type { Target } from '../knowledge/target.ts';
import { firstJinjaTag } from '../syntax/jinja/index.ts';
import { dirname } from '../workspace/paths.ts';
import { readDeclarations } from './declarations.ts';
import { readSls } from './documents.ts';
import { renderedSources } from './sources.ts';
import { findTemplates, type Template } from './templates.ts';
import { isSls, StateTree } from './tree.ts';

export interface StateSubjects {
  /** Each file of a state tree that Salt renders as Jinja. */
  template: Template;
}

export function stateModel(context: ModelContext): Model {
  const { project, scope } = context;
  const mayBeTemplate = (path: string): boolean =>
    project.isInStateTree(dirname(path)) && firstJinjaTag(project.workspace.open(path).source.text) !== undefined;
  const hasStates = scope.files.some((path) => isSls(project, path)) || scope.files.some(mayBeTemplate);
  return hasStates ? new StateModel(context) : { check: () => [] };
}

/** A project's states, pillars and templates: found once, then read for any release. */
class StateModel implements Model {
  private readonly tree: StateTree;

  constructor(private readonly context: ModelContext) {
    this.tree = new StateTree(context.project);
  }

  *check(_target: Target, visit: Visit): Iterable<string> {
    for (const path of this.context.scope.files) {
      const template = this.templates().get(path);
      if (template) visit('template', template);
      if (template) yield path;
    }
  }

  private readonly templates = lazy((): ReadonlyMap<string, Template> => {
    const { tree } = this;
    const sources = tree.slsPaths.flatMap((path) => {
      const file = tree.open(path);
      if (tree.kindOf(path) === 'pillar' || !file.source.text.includes('salt://')) return [];
      return readSls(tree, file, this.context.newest)
        .flatMap(({ yaml: { value } }) => (value?.kind === 'mapping' ? readDeclarations(value) : []))
        .flatMap((declaration) => renderedSources(file, declaration));
    });
    return findTemplates(tree, sources);
  });
}
