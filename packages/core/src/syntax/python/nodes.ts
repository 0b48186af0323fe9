import type { Tree } from '@lezer/common';
import { parser } from '@lezer/python';

/** Lezer makes a new object at each step through its tree. These are made once, and leave out the comments. */
export interface Node {
  readonly name: string;
  readonly from: number;
  readonly to: number;
  readonly parent: Node | undefined;
  readonly children: Node[];
  readonly prevSibling: Node | undefined;
  nextSibling: Node | undefined;
}

export function treeOf(text: string): Node {
  return copyOf(parseTree(text));
}

/** The grammar recovers from what it does not know, and rejects some valid Python, so its errors prove nothing. */
export function parseTree(text: string): Tree {
  return parser.parse(text);
}

function copyOf(tree: Tree): Node {
  const cursor = tree.cursor();
  const nodeUnder = (parent: Node | undefined): Node => {
    const { name, from, to } = cursor;
    const prevSibling = parent?.children.at(-1);
    const node: Node = { name, from, to, parent, children: [], prevSibling, nextSibling: undefined };
    if (name === 'Comment') return node;
    if (prevSibling) prevSibling.nextSibling = node;
    parent?.children.push(node);
    return node;
  };
  for (let node = nodeUnder(undefined); ;) {
    if (cursor.firstChild()) {
      node = nodeUnder(node);
      continue;
    }
    while (!cursor.nextSibling()) {
      if (!node.parent) return node;
      cursor.parent();
      node = node.parent;
    }
    node = nodeUnder(node.parent);
  }
}

export function childNamed(node: Node | undefined, name: string): Node | undefined {
  return node?.children.find((child) => child.name === name);
}

export function splitAt(nodes: readonly Node[], separator: string): Node[][] {
  const groups: Node[][] = [[]];
  for (const node of nodes) {
    if (node.name === separator) groups.push([]);
    else groups.at(-1)?.push(node);
  }
  return groups.filter((group) => group.length > 0);
}
