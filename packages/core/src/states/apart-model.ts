import { lazy } from '../collections.ts';
import type { Model, ModelContext } from '../engine/model.ts';
import { statesOf } from './states.ts';
import { slsTemplate } from './templates.ts';
import { isSls } from './tree.ts';

/** Shows what can be judged of a scope's SLS files without reading the tree's states. It claims no file. */
export function slsApartModel(context: ModelContext): Model {
  const { project, scope } = context;
  const files = lazy(() =>
    scope.files
      .filter((path) => isSls(project, path))
      .map((path) => ({ path, template: slsTemplate(statesOf(context).tree, path) })),
  );
  return {
    check(target, visit) {
      for (const { path, template } of files()) {
        if (template) visit('template', template);
        for (const document of statesOf(context).documentsApart(path, target)) visit('document', document);
      }
      return [];
    },
  };
}
