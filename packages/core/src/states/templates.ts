import { firstJinjaTag, UNKNOWN_TEXT } from '../syntax/jinja/index.ts';
import { basename, dirname, isWithin, JINJA_EXTENSION } from '../workspace/paths.ts';
import type { Project } from '../workspace/project.ts';
import { matchesParts } from '../workspace/wildcard.ts';
import type { OpenedFile } from '../workspace/workspace.ts';
import type { SlsKind, StateTree } from './tree.ts';

/** A file of a state tree that Salt renders as Jinja. */
export interface Template {
  readonly file: OpenedFile;
  /** A `library` is imported by other templates, and a `template` is the source of a file state. */
  readonly kind: SlsKind | 'library' | 'template';
  /** Whether what it prints goes to Salt's YAML loader. */
  readonly outputIsYaml: boolean;
  /** True where only its name says that Salt renders it. */
  readonly isPresumed?: boolean;
  readonly tree: StateTree;
}

/** A `salt://` source that a state renders as Jinja. The path may have unknown parts. */
export interface RenderedSource {
  readonly from: OpenedFile;
  readonly path: string;
  readonly recursive: boolean;
}

/** An SLS file, if Salt renders it as Jinja. This takes no search of the tree. */
export function slsTemplate(tree: StateTree, path: string): Template | undefined {
  const file = tree.open(path);
  const { isJinja, foreign } = tree.pipelineOf(file);
  if (!isJinja || !isText(file)) return undefined;
  const outputIsYaml = foreign === undefined || foreign === 'yamlex' || tree.customLoading(file) !== undefined;
  return { file, kind: tree.kindOf(path), outputIsYaml, tree };
}

/** Every template of a tree, by path. */
export function findTemplates(tree: StateTree, sources: readonly RenderedSource[]): Map<string, Template> {
  const templates = new Map<string, Template>();
  const add = (template: Omit<Template, 'tree'>): void => {
    const { file } = template;
    if (!templates.has(file.source.path) && isText(file) && tree.hasUsualSyntax(file)) {
      templates.set(file.source.path, { ...template, tree });
    }
  };
  for (const path of tree.slsPaths) {
    const template = slsTemplate(tree, path);
    if (template) templates.set(path, template);
  }
  for (const source of sources) {
    for (const file of filesOf(tree, source)) {
      if (!firstJinjaTag(file.source.text)) continue;
      add({ file, kind: 'template', outputIsYaml: false, isPresumed: source.path.includes(UNKNOWN_TEXT) });
    }
  }
  // Iterating a map also reaches what is added on the way.
  for (const importer of templates.values()) {
    for (const { statement, name } of tree.importsOf(importer.file)) {
      const file = tree.resolve(importer.file, name);
      const format = statement.kind === 'import' ? statement.format : undefined;
      const outputIsYaml = format ? format === 'yaml' : importer.outputIsYaml;
      if (file) add({ file, kind: 'library', outputIsYaml, isPresumed: importer.isPresumed });
    }
  }
  const roots = tree.roots.all();
  for (const path of tree.project.filesWhere(hasJinjaExtension)) {
    if (templates.has(path) || !roots.some((root) => isWithin(path, root.path))) continue;
    if (!tree.project.isInStateTree(dirname(path))) continue;
    const kind = /^(?:map|macros?|lib\w*)\./.test(basename(path)) ? 'library' : 'template';
    add({ file: tree.open(path), kind, outputIsYaml: false, isPresumed: true });
  }
  return templates;
}

function isText({ unreadable, foreignEncoding }: OpenedFile): boolean {
  return unreadable === undefined && foreignEncoding?.kind !== 'binary';
}

function hasJinjaExtension(_: Project, path: string): boolean {
  return JINJA_EXTENSION.test(path);
}

function filesOf(tree: StateTree, { from, path, recursive }: RenderedSource): OpenedFile[] {
  if (!recursive && !path.includes(UNKNOWN_TEXT)) return [tree.resolve(from, path) ?? []].flat();
  const pattern = recursive ? `${path}/${UNKNOWN_TEXT}` : path;
  const patterns = tree.names.searchPath(from.source.path).map((root) => `${root}/${pattern}`.split(UNKNOWN_TEXT));
  return tree.project
    .files()
    .filter((file) => patterns.some((parts) => matchesParts(file, parts)))
    .map((file) => tree.open(file));
}
