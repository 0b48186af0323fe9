import { isAlias, isMap, isSeq, type ParsedNode, type YAMLMap } from 'yaml';
import type { Range } from '../../source/range.ts';

interface Base extends Range {
  anchor?: string;
  readonly tag?: string;
}

export interface ScalarNode extends Base {
  readonly type: 'plain' | 'quoted' | 'alias';
  /** With its escapes and folding resolved. Of an alias, the name. */
  readonly text: string;
}

export interface ListNode extends Base {
  readonly type: 'list';
  readonly items: readonly Node[];
}

export interface MappingNode extends Base {
  readonly type: 'mapping';
  readonly items: readonly Pair[];
}

export interface Pair {
  readonly key: Node;
  readonly value?: Node;
}

/** YAML's syntax, with scalars left untyped. A block ends where its last value does. */
export type Node = ScalarNode | ListNode | MappingNode;

/** Gets the leading pairs of a long top-level mapping as they are finished, so that their trees can be freed at once. */
export type TakePairs = (pairs: readonly Pair[]) => void;

export const PAIRS_AT_A_TIME = 64;

export function fromLibrary(node: ParsedNode): Node {
  const [start, end] = node.range;
  if (isAlias(node)) return { type: 'alias', text: node.source, start, end };
  const { anchor, tag } = node;
  if (isMap(node)) {
    const items = pairsFromLibrary(node);
    const last = node.flow ? undefined : items.at(-1);
    return { type: 'mapping', items, start, end: (last?.value ?? last?.key)?.end ?? end, anchor, tag };
  }
  if (isSeq(node)) {
    const items = node.items.map(fromLibrary);
    return { type: 'list', items, start, end: (node.flow ? undefined : items.at(-1))?.end ?? end, anchor, tag };
  }
  return { type: node.type === 'PLAIN' ? 'plain' : 'quoted', text: node.source, start, end, anchor, tag };
}

export function pairsFromLibrary({ items }: YAMLMap.Parsed): Pair[] {
  return items.map(({ key, value }) => ({ key: fromLibrary(key), value: value ? fromLibrary(value) : undefined }));
}
