import { perSource, type SourceFile, type Span } from '../source/source-file.ts';
import { jinjaOf, type ExpressionOf, type StatementOf } from '../syntax/jinja/index.ts';
import { nearestName } from '../wording/suggest.ts';
import { basename, dirname, join } from '../workspace/paths.ts';
import type { OpenedFile } from '../workspace/workspace.ts';
import { jinjaNodes, jinjaNodesOf } from './branches.ts';
import { isComputed } from './declarations.ts';
import type { JinjaImport } from './jinja-source.ts';
import type { Template } from './templates.ts';

export interface BrokenImport {
  readonly span: Span;
  readonly file: string;
  /** Set where the file is there, but does not define this name. */
  readonly name?: string;
  readonly suggestion?: string;
}

/** Imports of files that a folder of the tree lacks, and of names that a file does not define. */
export function brokenImports(template: Template): BrokenImport[] {
  const { file, tree } = template;
  return tree.importsOf(file).flatMap((jinjaImport) => {
    const { statement, name } = jinjaImport;
    if (isComputed(name) || (statement.kind === 'include' && statement.ignoreMissing)) return [];
    const library = tree.resolve(file, name);
    if (!library) return missingFile(template, jinjaImport);
    return tree.hasUsualSyntax(library) ? missingNames(jinjaImport, library) : [];
  });
}

function missingFile({ file, tree }: Template, { name, span, statement }: JinjaImport): BrokenImport[] {
  const { workspace } = tree.project;
  // In an imported file, `tpldir` may be the importer's. Data files are often made by a build.
  if (statement.template.kind !== 'constant' && !file.source.path.endsWith('.sls')) return [];
  const isRelative = /^\.\.?\//.test(name);
  const roots = isRelative ? [dirname(file.source.path)] : tree.names.searchPath(file.source.path);
  const neighbours = roots.flatMap((root) => workspace.list(join(root, dirname(name))).map((entry) => entry.name));
  if (neighbours.some((each) => each.startsWith(`${basename(name)}.`))) return [];
  if (tree.project.files().some((path) => !isRelative && name.includes('/') && path.endsWith(`/${name}`))) return [];
  const nearest = nearestName(basename(name), neighbours);
  const isOurs = isRelative || nearest !== undefined;
  const suggestion = nearest === undefined ? undefined : name.slice(0, -basename(name).length) + nearest;
  return isOurs ? [{ span, file: name, suggestion }] : [];
}

function missingNames(
  { statement, name: file, span }: JinjaImport,
  { source, unreadable }: OpenedFile,
): BrokenImport[] {
  const isModule = statement.kind === 'import' && statement.format === undefined;
  if (
    !(isModule || statement.kind === 'from-import') ||
    unreadable !== undefined ||
    jinjaOf(source).errors.length > 0
  ) {
    return [];
  }
  const defined = namesDefinedBy(source);
  if (!defined) return [];
  if (statement.kind === 'from-import' && statement.names.every(({ name }) => defined.has(name.name))) return [];
  const wanted =
    statement.kind === 'from-import' ? usedNames(statement, span.file) : calledMembers(statement, span.file);
  return wanted
    .filter(({ name }) => !defined.has(name))
    .map((name) => ({
      span: span.file.span(name.start, name.end),
      file,
      name: name.name,
      suggestion: nearestName(name.name, defined),
    }));
}

/** Undefined where a parent template may define more. */
const namesDefinedBy = perSource((source): ReadonlySet<string> | undefined => {
  const nodes = jinjaNodes(source);
  if (nodes.some(({ kind }) => kind === 'extends')) return undefined;
  return new Set(
    nodes.flatMap((node) => {
      if (node.kind === 'macro') return node.name.name;
      // Jinja does not pass on what a file imports, but Salt turns `import_yaml` and its kin into assignments.
      if (!('target' in node) || node.kind === 'for' || (node.kind === 'import' && !node.format)) return [];
      return source.text.slice(node.target.start, node.target.end).match(/\w+/g) ?? [];
    }),
  );
});

/** Jinja objects only once the name is used. */
function usedNames({ names, end }: StatementOf<'from-import'>, importer: SourceFile): ExpressionOf<'name'>[] {
  const uses = jinjaNodesOf(importer, 'name');
  const isUsed = (name: string): boolean => uses.some((node) => node.name === name && node.start >= end);
  return names.flatMap(({ name, alias = name }) => (isUsed(alias.name) ? name : []));
}

/** The macros that are called through a module, unless its name has another meaning too or the macro is tested for. */
function calledMembers(statement: StatementOf<'import'>, importer: SourceFile): ExpressionOf<'name'>[] {
  const module = statement.target.name;
  const nodes = jinjaNodes(importer);
  const members = nodes.flatMap((node) =>
    node.kind === 'attribute' && node.object.kind === 'name' && node.object.name === module ? node : [],
  );
  const isRebound = (): boolean =>
    nodes.some((node) => {
      if (
        node === statement ||
        !['set', 'set-block', 'for', 'with', 'macro', 'call-block', 'import', 'from-import'].includes(node.kind)
      ) {
        return false;
      }
      const header = importer.text.slice(node.start, importer.text.indexOf('%}', node.start));
      return header.match(/[\w./'"-]+/g)?.includes(module);
    });
  if (members.length === 0 || isRebound()) return [];
  const callees = new Set(nodes.flatMap((node) => (node.kind === 'call' ? node.callee : [])));
  const tested = members.filter((member) => !callees.has(member)).map(({ attribute }) => attribute.name);
  return members.map(({ attribute }) => attribute).filter(({ name }) => !tested.includes(name));
}
