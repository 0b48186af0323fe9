import type { YamlLoading } from '../plugins/yaml-renderer.ts';
import { perSource } from '../source/source-file.ts';
import { jinjaOf, type Libraries, type Library } from '../syntax/jinja/index.ts';
import type { OpenedFile } from '../workspace/workspace.ts';
import { declaresStates } from './content.ts';
import { asksAboutSalt } from './guards.ts';
import type { Root } from './roots.ts';
import type { JinjaOptions } from './settings.ts';
import { withHeader } from './settings.ts';
import type { SlsKind, StateTree } from './tree.ts';

/** All that the rest of the tree has to say about how an SLS file is read, other than the macros that it imports. */
export interface ReadingPlan {
  readonly kind: SlsKind;
  readonly root: Root;
  readonly isJinja: boolean;
  readonly foreign?: string;
  /** It tells nothing of the tree's states, and can be judged without them. */
  readonly standsApart: boolean;
  readonly loading?: YamlLoading;
  readonly trimming?: JinjaOptions;
  readonly getsOnlySaltsNames: boolean;
  readonly constants?: Readonly<Record<string, string>>;
}

export function planFor(tree: StateTree, file: OpenedFile): ReadingPlan {
  const { path } = file.source;
  const { isJinja, foreign } = tree.pipelineOf(file);
  const [kind, root, loading] = [tree.kindOf(path), tree.roots.of(path), tree.customLoading(file)];
  const sls = withHeader(tree.settings.jinja.sls, file.source);
  // A reactor gets its event, a pillar the `defaults` of an include, and a fragment whatever its user has.
  const holdsStates = kind === 'state' || kind === 'orchestration';
  const isRunBySalt = kind === 'top' || (holdsStates && !loading && declaresStates(file.source));
  return {
    kind,
    root,
    isJinja,
    foreign,
    standsApart: standsApart(tree, file),
    loading,
    trimming: isJinja && (sls.trimBlocks || sls.lstripBlocks) ? sls : undefined,
    getsOnlySaltsNames: isRunBySalt && !tree.isNamedAsFile(path) && !tree.mentions('allow_undefined'),
    constants: root.isMarked ? tree.pathVariables(path) : undefined,
  };
}

/**
 * A file for another renderer tells nothing of the states, since what that makes of it is unknown. If it is named by
 * its path, though, only the include graph can say whether it has to be YAML by itself.
 */
export function standsApart(tree: StateTree, file: OpenedFile): boolean {
  return tree.pipelineOf(file).foreign !== undefined && !tree.isNamedAsFile(file.source.path);
}

/** Under one root a file has the same constants, so they need no comparing. */
export function isSamePlan(left: ReadingPlan, right: ReadingPlan): boolean {
  const options = ({ loading, trimming }: ReadingPlan): string =>
    (loading ?? trimming) ? JSON.stringify([loading, trimming]) : '';
  return (
    left.root === right.root &&
    left.kind === right.kind &&
    left.isJinja === right.isJinja &&
    left.foreign === right.foreign &&
    left.standsApart === right.standsApart &&
    left.getsOnlySaltsNames === right.getsOnlySaltsNames &&
    options(left) === options(right)
  );
}

export function librariesOf(tree: StateTree, file: OpenedFile): Libraries {
  return {
    find(name, importer) {
      const library = tree.resolve(importer ? tree.open(importer.path) : file, name);
      // What a macro prints is placed at its call, where it cannot be trimmed.
      const { trimBlocks, lstripBlocks } = withHeader(tree.settings.jinja.sls, file.source);
      return !library || trimBlocks || lstripBlocks || !tree.hasUsualSyntax(library)
        ? undefined
        : asLibrary(library.source);
    },
  };
}

/** Macros that ask what Salt they run on are not entered, since their answer is no part of the importer's rendering. */
const asLibrary = perSource((source): Library | undefined => {
  if (!source.text.includes('macro') || asksAboutSalt(source)) return undefined;
  const { body, errors } = jinjaOf(source);
  return errors.length > 0 ? undefined : { path: source.path, text: source.text, body };
});
