import { groupBy, lazy, memoize, remember } from '../collections.ts';
import { MODULE_KINDS, type ModuleKind } from '../knowledge/module-kinds.ts';
import { outline } from '../syntax/python/outline.ts';
import { dirname, relative } from '../workspace/paths.ts';
import type { Project } from '../workspace/project.ts';
import type { OpenedFile } from '../workspace/workspace.ts';
import { inConfiguredFolder } from './extension-folders.ts';
import { loadModule } from './loader.ts';
import { yamlLoadingOf, type YamlLoading } from './yaml-renderer.ts';

/** Where a Python file stands among a tree's `_KIND` folders. */
export interface ModulePlace {
  readonly kind: ModuleKind;
  /** The file's name, or its package's. Undefined for a file that the loader passes over, such as a package's helper. */
  readonly fileName?: string;
}

export interface CustomModule {
  readonly path: string;
  readonly fileName: string;
  /** Every name that it may load under. */
  readonly names: readonly string[];
  readonly functions: ReadonlySet<string>;
  /** It may have more functions. */
  readonly open: boolean;
  /** For a renderer that takes its input for YAML. */
  readonly yamlLoading?: YamlLoading;
  mayDefine(name: string): boolean;
}

/** What a tree's own `_modules`, `_states`, `_pillar` and the like supply. */
export interface CustomModules {
  /** The files that may load under this name. Their functions come on top of those of Salt's module of that name. */
  find(kind: ModuleKind, name: string): readonly CustomModule[];
  ofKind(kind: ModuleKind): readonly CustomModule[];
}

/** Salt's own layout is also that of `extension_modules` and `module_dirs`, whose folders have no underscore. */
const PLACE = /^.*\/(?:_|(?:_?ext(?:ension)?_?mod(?:ule)?s|_extensions|saltext\/\w+)\/)([a-z]+)\/(.+)\.py$/;

export function placeOfModule(project: Project, path: string): ModulePlace | undefined {
  if (!path.endsWith('.py')) return undefined;
  // The folders far above the project say nothing about it.
  const inProject = `/${relative(dirname(project.root), path)}`;
  const [, folder, rest = ''] = PLACE.exec(inProject) ?? inConfiguredFolder(project, inProject) ?? [];
  const kind = MODULE_KINDS.find((each) => each === folder);
  return kind && { kind, fileName: /^([^_/][^/]*)(?:\/__init__)?$/.exec(rest)?.[1] };
}

/** Cython, compiled and zipped modules are synced and loaded too. */
const OPAQUE = /\.(?:pyx|so|zip)$/;

function mayBeModule(_: Project, path: string): boolean {
  return path.endsWith('.py') || OPAQUE.test(path);
}

function placeOfAnyModule(project: Project, path: string): ModulePlace | undefined {
  return placeOfModule(project, path.replace(OPAQUE, '.py'));
}

/** Only its name can be told. */
function opaqueModule(project: Project, path: string): CustomModule | undefined {
  const fileName = placeOfAnyModule(project, path)?.fileName;
  if (fileName === undefined) return undefined;
  return { path, fileName, names: [fileName], functions: new Set(), open: true, mayDefine: () => true };
}

const loaded = new WeakMap<OpenedFile, CustomModule>();
const projects = new WeakMap<Project, CustomModules>();

/** Nothing is searched or read until it is asked for. */
export function customModulesOf(project: Project): CustomModules {
  return remember(projects, project, () => {
    const paths = lazy(() => groupBy(project.filesWhere(mayBeModule), (path) => placeOfAnyModule(project, path)?.kind));
    const kinds = new Map<ModuleKind, CustomModule[]>();
    const ofKind = (kind: ModuleKind): CustomModule[] =>
      remember(kinds, kind, () =>
        (paths().get(kind) ?? []).flatMap(
          (path) => (OPAQUE.test(path) ? opaqueModule : readCustomModule)(project, path) ?? [],
        ),
      );
    const byName = memoize((modules: readonly CustomModule[]) =>
      groupBy(
        modules.flatMap((module) => module.names.map((name) => ({ name, module }))),
        ({ name }) => name,
      ),
    );
    const find = (kind: ModuleKind, name: string): CustomModule[] =>
      byName(ofKind(kind))
        .get(name)
        ?.map(({ module }) => module) ?? [];
    return { ofKind, find };
  });
}

export function readCustomModule(project: Project, path: string): CustomModule | undefined {
  const fileName = placeOfModule(project, path)?.fileName;
  if (fileName === undefined) return undefined;
  const file = project.workspace.open(path);
  return remember(loaded, file, () => load(file, fileName));
}

function load({ source, unreadable }: OpenedFile, fileName: string): CustomModule {
  const { names, functions, assigned, open: makesFunctions } = loadModule(fileName, outline(source.text));
  const open = makesFunctions || unreadable !== undefined;
  return {
    path: source.path,
    fileName,
    names,
    functions: new Set(functions.keys()),
    open,
    yamlLoading: yamlLoadingOf(functions.get('render'), source.text),
    mayDefine: (name) => open || functions.has(name) || assigned.has(name),
  };
}
