import type { ModuleKind } from '../knowledge/module-kinds.ts';
import { perSource, type SourceFile } from '../source/source-file.ts';
import type { Expression, ExpressionOf } from '../syntax/jinja/index.ts';
import { jinjaNodes, jinjaNodesOf } from './branches.ts';
import { callOf, type SaltCall } from './calls.ts';
import { pipelineOf } from './renderers.ts';

const onFailure = 'the file does not render';
/** Execution functions whose first argument names a function of another kind. */
const RELAYS: ReadonlyMap<string, ModuleKind> = new Map([
  ['saltutil.runner', 'runners'],
  ['publish.runner', 'runners'],
  ['saltutil.wheel', 'wheel'],
] as const);

/** The calls of `salt['a.b']` and `salt.a.b` in a template. */
export const jinjaCalls = perSource((source): readonly SaltCall[] => {
  const isShadowed =
    jinjaNodes(source).some((node) => 'target' in node && node.target.kind === 'name' && node.target.name === 'salt') ||
    jinjaNodesOf(source, 'from-import').some(({ names }) =>
      names.some(({ name, alias = name }) => alias.name === 'salt'),
    );
  return isShadowed ? [] : jinjaNodesOf(source, 'call').flatMap((node) => readCall(source, node));
});

export function rendererCalls(source: SourceFile): SaltCall[] {
  return pipelineOf(source).named.map(({ name, span }) => ({
    kind: 'renderers',
    module: name,
    span,
    keywords: [],
    open: true,
    onFailure,
  }));
}

function readCall(source: SourceFile, { callee, args }: ExpressionOf<'call'>): SaltCall[] {
  const name = /^salt\.(.+)/.exec(pathOf(callee) ?? '')?.[1];
  if (name === undefined) return [];
  const keywords = args.keywords.map((keyword) => ({
    name: keyword.name.name,
    span: source.span(keyword.name.start, keyword.name.end),
  }));
  const open = args.positional.length > 1 || args.spread !== undefined || args.keywordSpread !== undefined;
  const [first] = args.positional;
  const relayed = RELAYS.get(name);
  const span = source.span(callee.start, callee.end);
  if (!relayed || first?.kind !== 'constant') return callOf('modules', name, span, { keywords, open, onFailure });
  return [
    ...callOf('modules', name, span, { onFailure }),
    ...callOf(relayed, String(first.value), source.span(first.start, first.end), {
      keywords,
      through: 'client',
      onFailure: 'the call fails',
    }),
  ];
}

function pathOf(node: Expression): string | undefined {
  if (node.kind === 'name') return node.name;
  if (node.kind !== 'attribute' && node.kind !== 'item') return undefined;
  const key = node.kind === 'attribute' ? node.attribute.name : node.key.kind === 'constant' && node.key.value;
  const object = pathOf(node.object);
  return object === undefined || typeof key !== 'string' ? undefined : `${object}.${key}`;
}
