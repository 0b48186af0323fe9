import type { SourceFile, Span } from '../../source/source-file.ts';
import { jinjaNodes } from '../../states/branches.ts';
import { isComputed } from '../../states/declarations.ts';
import type { JinjaNode } from '../../syntax/jinja/index.ts';
import { listing, paragraph, type Documentation } from '../documentation.ts';
import { calleeOf, customFunctions, type Callee } from '../functions/catalogue.ts';
import { functionDocumentation } from '../functions/documentation.ts';
import { filesAt } from '../paths.ts';
import type { Definitions, Hover } from '../results.ts';
import type { Scene } from '../scene.ts';
import type { Tag } from '../syntax/tags.ts';
import { bindingFor, bindingsOf, exportsOf, libraryOf, originOf, type Binding } from './bindings.ts';

const SALT_CALL = /(?<![\w.])salt(?:\[\s*["']([\w-]+\.\w+)|\.([\w-]+\.\w+))/g;

export function jinjaDefinitions(scene: Scene, source: SourceFile, tag: Tag, offset: number): Definitions | undefined {
  const call = callAt(source, tag, offset);
  if (call) return { span: call.span, targets: customFunctions(scene, call.callee).map(({ span }) => span) };
  const named = nameAt(scene, source, offset);
  if (named) {
    const { statement, span } = named.binding;
    const library = statement.kind === 'import' ? libraryOf(scene, span.file, statement) : undefined;
    return { span: named.span, targets: [library?.start ?? span] };
  }
  const { tree } = scene.states();
  const file = tree.open(source.path);
  const imported = tree.importsOf(file).find(({ span }) => span.start <= offset && offset <= span.end);
  if (!imported) return undefined;
  const { name, span } = imported;
  const targets = isComputed(name)
    ? filesAt(scene, tree.names.searchPath(source.path), name)
    : (tree.resolve(file, name)?.source.start ?? []);
  return { span, targets: [targets].flat() };
}

export function jinjaHover(scene: Scene, source: SourceFile, tag: Tag, offset: number): Hover | undefined {
  const call = callAt(source, tag, offset);
  if (call) return { span: call.span, documentation: functionDocumentation(scene, call.callee) };
  const named = nameAt(scene, source, offset);
  return named && { span: named.span, documentation: bindingDocumentation(scene, source, named.binding) };
}

/** Without its defaults, which may be secrets. */
export function macroSignature({ name, statement, scope }: Binding): string | undefined {
  if (statement.kind !== 'macro' || scope === statement) return undefined;
  const parameters = statement.parameters.map((each) => each.name.name + (each.fallback ? '=...' : ''));
  return `${name}(${parameters.join(', ')})`;
}

function bindingDocumentation(scene: Scene, from: SourceFile, binding: Binding): Documentation {
  const signature = macroSignature(binding);
  if (signature !== undefined) {
    return [...listing('python', signature), ...paragraph('A macro, defined in ', scene.linkTo(binding.span), '.')];
  }
  return binding.span.file === from
    ? []
    : paragraph({ code: binding.name }, ', set in ', scene.linkTo(binding.span), '.');
}

/** From the text, so that it also works in a tag that does not parse. */
function callAt(source: SourceFile, tag: Tag, offset: number): { span: Span; callee: Callee } | undefined {
  for (const { 0: whole, 1: keyed, 2: dotted = '', index } of source.text
    .slice(tag.start, tag.end)
    .matchAll(SALT_CALL)) {
    const end = tag.start + index + whole.length;
    const span = source.span(end - (keyed ?? dotted).length, end);
    const callee = calleeOf('modules', keyed ?? dotted);
    if (callee && span.start <= offset && offset <= end) return { span, callee };
  }
  return undefined;
}

function nameAt(scene: Scene, source: SourceFile, offset: number): { span: Span; binding: Binding } | undefined {
  const nodes = jinjaNodes(source);
  const node = nodes.find(({ kind, start, end }) => kind === 'name' && start <= offset && offset <= end);
  if (node?.kind !== 'name') return undefined;
  const parent = nodes.find((each) => each.kind === 'attribute' && each.attribute === node);
  let binding: Binding | undefined;
  if (parent?.kind === 'attribute') {
    const members = parent.object.kind === 'name' ? membersOfImport(scene, source, parent.object.name, offset) : [];
    binding = members.find(({ name }) => name === node.name);
  } else if (!nodes.some((each) => isLabelOf(each, node))) {
    binding = bindingsOf(source).find(({ imported }) => imported === node) ?? bindingFor(source, node.name, offset);
  }
  return binding && { span: source.span(node.start, node.end), binding: originOf(scene, binding) };
}

/** The names of filters, tests and keyword arguments are not variables. */
function isLabelOf(node: JinjaNode, name: JinjaNode): boolean {
  const applied = node.kind === 'filter' ? node.filter : node.kind === 'test' ? node.test : undefined;
  const args = node.kind === 'call' ? node.args : applied?.args;
  return applied?.name === name || args?.keywords.some((keyword) => keyword.name === name) === true;
}

/** What follows `name.`, where that is a template imported whole. */
export function membersOfImport(scene: Scene, source: SourceFile, name: string, offset: number): Binding[] {
  const statement = bindingFor(source, name, offset)?.statement;
  const library = statement?.kind === 'import' && !statement.format ? libraryOf(scene, source, statement) : undefined;
  return library ? exportsOf(library) : [];
}
