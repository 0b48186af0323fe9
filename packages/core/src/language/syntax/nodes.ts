import type { Range } from '../../source/range.ts';
import { UNKNOWN_TEXT } from '../../syntax/jinja/index.ts';

/** A key or a scalar. The range leaves out its quotes. */
export interface Word extends Range {
  /** With UNKNOWN_TEXT for each part that Jinja computes. */
  readonly text: string;
  readonly quote: '' | "'" | '"';
  /** Where it ends with its closing quote, if it has one. */
  readonly next: number;
}

/** A piece of YAML as it is written. A key's value, whatever it is, stands among the key's children. */
export interface Node {
  readonly kind: 'root' | 'key' | 'item' | 'scalar';
  readonly word: Word;
  readonly parent?: Node;
  readonly children: Node[];
  /** It follows its key's colon, where neither a dash nor a further key can stand. */
  readonly isValue: boolean;
  /** Where the last thing under it ends. */
  end: number;
  anchor?: string;
}

const QUOTED = /"((?:[^"\\\r\n]|\\.)*)"?|'((?:[^'\r\n]|'')*)'?/y;

export function emptyWord(at: number): Word {
  return { text: '', quote: '', start: at, end: at, next: at };
}

/** The quoted scalar at `start`, or else the plain one that runs up to `stop`. */
export function readWord(text: string, start: number, stop: RegExp): Word {
  const computed = (written: string): string => written.replace(/[\v\uE000]+/g, UNKNOWN_TEXT);
  QUOTED.lastIndex = stop.lastIndex = start;
  const quoted = QUOTED.exec(text);
  if (!quoted) {
    const written = text.slice(start, stop.exec(text)?.index).trimEnd();
    const end = start + written.length;
    return { text: computed(written), quote: '', start, end, next: end };
  }
  const [whole, double, single = ''] = quoted;
  const meant = double?.replace(/\\(["\\])/g, '$1') ?? single.replaceAll("''", "'");
  const range = { start: start + 1, end: start + 1 + (double ?? single).length };
  return { text: computed(meant), quote: double === undefined ? "'" : '"', ...range, next: start + whole.length };
}

export function addNode(parent: Node, kind: Node['kind'], word: Word, isValue = false): Node {
  const node: Node = { kind, word, parent, children: [], isValue, end: word.next };
  parent.children.push(node);
  extendTo(parent, word.next);
  return node;
}

export function extendTo(node: Node, end: number): void {
  for (let each: Node | undefined = node; each && each.end < end; each = each.parent) each.end = end;
}

/** What stands directly under a node, with or without a dash. */
export function membersOf(node: Node | undefined): Node[] {
  return node?.children.flatMap((child) => (child.kind === 'item' ? child.children : child)) ?? [];
}

export function keysOf(node: Node | undefined): Node[] {
  return membersOf(node).filter(({ kind }) => kind === 'key');
}

export function keyNamed(node: Node | undefined, name: string): Node | undefined {
  return keysOf(node).find(({ word }) => word.text === name);
}

/** The scalar under a key, or those of the list under it. */
export function scalarsOf(node: Node | undefined): Node[] {
  return membersOf(node).filter(({ kind }) => kind === 'scalar');
}

export function textUnder(node: Node | undefined, key: string): string | undefined {
  return scalarsOf(keyNamed(node, key))[0]?.word.text;
}

/** The keys that lead to a node, from the top. */
export function keysAbove(node: Node): Node[] {
  const keys: Node[] = [];
  for (let each = node.parent; each; each = each.parent) if (each.kind === 'key') keys.unshift(each);
  return keys;
}

export function* nodesUnder(root: Node): Generator<Node> {
  const pending = [...root.children].reverse();
  for (let node = pending.pop(); node; node = pending.pop()) {
    yield node;
    for (const child of [...node.children].reverse()) pending.push(child);
  }
}

/** The key or scalar that the offset is in, or at the edge of. */
export function nodeAt(root: Node, offset: number): Node | undefined {
  for (const node of nodesUnder(root)) {
    const { start, end, quote } = node.word;
    if (node.kind !== 'item' && start - quote.length <= offset && offset <= end) return node;
  }
  return undefined;
}
