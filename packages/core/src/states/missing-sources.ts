import { memoize } from '../collections.ts';
import { argumentDemands } from '../knowledge/states.ts';
import type { Span } from '../source/source-file.ts';
import { itemsOf, stringOf } from '../syntax/yaml/value.ts';
import { nearestName } from '../wording/suggest.ts';
import { basename, dirname, join } from '../workspace/paths.ts';
import { argumentOf, functionName, textOf } from './declarations.ts';
import type { IncludeGraph } from './graph.ts';
import type { ResolvedCall } from './model.ts';
import type { StateTree } from './tree.ts';

export interface MissingSource {
  readonly span: Span;
  readonly address: string;
  /** The address of a file beside it with nearly that name. */
  readonly suggestion?: string;
}

const SCHEME = 'salt://';

/** The `salt://` source of a state that no root in sight has. Of a list, Salt takes the first that is there. */
export function missingSource({ call: { state, kind }, resolution, graph }: ResolvedCall): MissingSource | undefined {
  if (!state || kind !== 'states' || resolution.outcome !== 'core') return undefined;
  const source = argumentOf(state, 'source')?.value;
  if (!source || (source.kind === 'list' && source.open) || argumentOf(state, 'saltenv')) return undefined;
  if (!argumentDemands(functionName(state)).some(({ fetchesSource }) => fetchesSource)) return undefined;
  const { tree } = graph;
  const roots = tree.names.searchPath(state.idSpan.file.path);
  const items = itemsOf(source);
  // With a query, an address names another environment.
  const paths = items.map((item) => /^salt:\/\/\/*([^?|]+?)\/*$/.exec(stringOf(item) ?? '')?.[1]);
  const [first] = items;
  const [wanted] = paths;
  if (!first || wanted === undefined) return undefined;
  if (paths.some((path) => path === undefined || mayBeServed(tree, roots, path))) return undefined;
  if (isOtherRoot(graph, roots, wanted)) return undefined;
  const neighbours = roots.flatMap((root) => tree.project.workspace.list(join(root, dirname(wanted))));
  const nearest = nearestName(
    basename(wanted),
    neighbours.map(({ name }) => name),
  );
  return {
    span: first.span,
    address: SCHEME + wanted,
    suggestion: nearest === undefined ? undefined : SCHEME + wanted.slice(0, -basename(wanted).length) + nearest,
  };
}

const sourceAddresses = memoize((graph: IncludeGraph): readonly string[] => {
  const states = graph.files.flatMap(({ declarations }) => declarations);
  return [...new Set(states.flatMap((state) => textOf(argumentOf(state, 'source')?.value) ?? []))];
});

/** A top folder that the tree lacks, and that several addresses lead into, is kept elsewhere. */
function isOtherRoot(graph: IncludeGraph, roots: readonly string[], path: string): boolean {
  const [top = ''] = path.split('/');
  if (roots.some((root) => graph.tree.project.workspace.kind(join(root, top)) !== undefined)) return false;
  return sourceAddresses(graph).filter((address) => address.startsWith(`${SCHEME}${top}/`)).length > 1;
}

function mayBeServed({ project }: StateTree, roots: readonly string[], path: string): boolean {
  if (roots.some((root) => project.workspace.kind(join(root, path)) !== undefined)) return true;
  // A folder that nothing marks as a root may be one, and a build may make the file from a template.
  const endings = [`/${path}.in`, ...(path.includes('/') ? [`/${path}`] : [])];
  return project.files().some((file) => endings.some((ending) => file.endsWith(ending)));
}
