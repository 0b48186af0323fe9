import type { SyntaxNode } from '@lezer/common';
import type * as grammar from '@lezer/python';

export type Node = SyntaxNode;

/** The grammar recovers from what it does not know, and rejects some valid Python, so its errors prove nothing. */
export function parseTree(text: string): Node {
  // An import would build the grammar's tables at every start; the bundler keeps a `require` for when it is reached.
  // eslint-disable-next-line @typescript-eslint/no-require-imports
  const { parser } = require('@lezer/python') as typeof grammar;
  return parser.parse(text).topNode;
}

export function childrenOf(node: Node): Node[] {
  const children: Node[] = [];
  for (let child = node.firstChild; child; child = child.nextSibling) {
    if (child.name !== 'Comment') children.push(child);
  }
  return children;
}

export function splitAt(nodes: readonly Node[], separator: string): Node[][] {
  const groups: Node[][] = [[]];
  for (const node of nodes) {
    if (node.name === separator) groups.push([]);
    else groups.at(-1)?.push(node);
  }
  return groups.filter((group) => group.length > 0);
}
