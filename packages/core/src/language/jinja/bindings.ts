import type { Range } from '../../source/range.ts';
import type { SourceFile, Span } from '../../source/source-file.ts';
import { jinjaNodes } from '../../states/branches.ts';
import type { Name, Target } from '../../syntax/jinja/ast.ts';
import type { JinjaNode } from '../../syntax/jinja/index.ts';
import type { Scene } from '../scene.ts';

/** A place that gives a name its value. */
export interface Binding {
  readonly name: string;
  readonly span: Span;
  readonly statement: JinjaNode;
  /** Where it holds, if not in the whole file. */
  readonly scope?: Range;
  /** What the library calls it, for `from ... import`. */
  readonly imported?: Name;
}

/** In the order of the text. */
export function bindingsOf(source: SourceFile): Binding[] {
  const nodes = jinjaNodes(source);
  const scopes = nodes.filter(({ kind }) => ['for', 'macro', 'with', 'call-block'].includes(kind));
  const scopeAround = (node: JinjaNode): Range | undefined =>
    scopes
      .filter((each) => each !== node && each.start <= node.start && node.end <= each.end)
      .sort((a, b) => b.start - a.start)[0];
  const bindings = nodes.flatMap((statement): Binding[] => {
    const bind = (names: readonly Name[], scope = scopeAround(statement)): Binding[] =>
      names.map(({ name, start, end }) => ({ name, span: source.span(start, end), statement, scope }));
    switch (statement.kind) {
      case 'set':
      case 'set-block':
      case 'load':
      case 'import':
        return bind(namesIn(statement.target));
      case 'for':
        return bind(namesIn(statement.target), statement);
      case 'with':
        return bind(
          statement.bindings.flatMap(({ target }) => namesIn(target)),
          statement,
        );
      case 'macro':
        return [
          ...bind([statement.name]),
          ...bind(
            statement.parameters.map(({ name }) => name),
            statement,
          ),
        ];
      case 'call-block':
        return bind(
          statement.parameters.map(({ name }) => name),
          statement,
        );
      case 'from-import':
        return statement.names.flatMap(({ name, alias = name }) =>
          bind([alias]).map((each) => ({ ...each, imported: name })),
        );
      default:
        return [];
    }
  });
  return bindings.sort((a, b) => a.span.start - b.span.start);
}

/** The last that stands before the use; for a macro's body, which runs later, any will do. */
export function bindingFor(source: SourceFile, name: string, offset: number): Binding | undefined {
  const visible = bindingsOf(source).filter(
    ({ name: each, scope }) => each === name && (!scope || (scope.start <= offset && offset <= scope.end)),
  );
  const isInForce = ({ span, statement }: Binding): boolean =>
    span.start <= offset && (statement.kind !== 'set' || offset <= span.end || offset >= statement.end);
  return visible.findLast(isInForce) ?? visible[0];
}

/** What other templates can import. */
export function exportsOf(source: SourceFile): Binding[] {
  return bindingsOf(source).filter(({ name, scope }) => !scope && !name.startsWith('_'));
}

/** The file that an import statement reads. */
export function libraryOf(scene: Scene, source: SourceFile, { start }: Range): SourceFile | undefined {
  const { tree } = scene.states();
  const file = tree.open(source.path);
  const name = tree.importsOf(file).find(({ statement }) => statement.start === start)?.name;
  return name === undefined ? undefined : tree.resolve(file, name)?.source;
}

/** Follows an imported name to where it is made, as far as the files are in sight. */
export function originOf(scene: Scene, start: Binding): Binding {
  const trail = new Map([[start.span.file, start]]);
  let last = start;
  for (const { span, statement, imported } of trail.values()) {
    const library = imported && libraryOf(scene, span.file, statement);
    const next = library && exportsOf(library).find(({ name }) => name === imported.name);
    if (next && !trail.has(library)) trail.set(library, (last = next));
  }
  return last;
}

function namesIn(target: Target): Name[] {
  if (target.kind === 'unpack') return target.items.flatMap(namesIn);
  return target.kind === 'name' ? [target] : [];
}
