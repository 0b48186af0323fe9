import { remember } from '../../collections.ts';
import type { Range } from '../../source/range.ts';
import { perSource, type SourceFile } from '../../source/source-file.ts';
import { readFlow } from './flow.ts';
import { addNode, emptyWord, extendTo, readWord, type Node } from './nodes.ts';
import { FILLER, maskedText } from './tags.ts';

/** Comments, document markers, the end of a flow collection, and lines that Jinja prints whole. */
const SAYS_NOTHING = /^(?:[#\]}]|---(?:\s|$)|\.\.\.$|[\s\uE000]*$)/;
const MAX_DEPTH = 100;

const outlinesByStart = perSource(() => new Map<number | undefined, Node>());

/**
 * The structure of a file, or of a part of one, going by indentation alone. The YAML loader gives up at the first
 * error and sees one Jinja branch at a time. This never fails, and has every branch.
 */
export function outlineOf(source: SourceFile, range?: Range): Node {
  return remember(outlinesByStart(source), range?.start, () => readOutline(maskedText(source), range));
}

/** @param text With its Jinja masked. */
export function readOutline(text: string, range?: Range): Node {
  return new OutlineReader(text.slice(0, range?.end)).read(range?.start ?? 0);
}

class OutlineReader {
  private readonly root: Node = { kind: 'root', word: emptyWord(0), children: [], isValue: false, end: 0 };
  private readonly open: { node: Node; column: number }[] = [];
  /** Lines that are deeper than this column go on with a value of the node. */
  private continued?: { node: Node; column: number };
  private lineStart = 0;
  private lineEnd = 0;

  constructor(private readonly text: string) {}

  read(start: number): Node {
    const lines = /[^\r\n]+/g;
    lines.lastIndex = start;
    for (let line = lines.exec(this.text); line; line = lines.exec(this.text)) {
      this.lineStart = line.index;
      this.lineEnd = line.index + line[0].trimEnd().length;
      if (this.lineEnd > this.lineStart) this.readLine();
    }
    return this.root;
  }

  private readLine(): void {
    const { text } = this;
    let at = this.skip(/\s*/y, this.lineStart);
    if (SAYS_NOTHING.test(text.slice(at, this.lineEnd))) return;
    if (this.continued && this.columnOf(at) > this.continued.column) {
      extendTo(this.continued.node, this.lineEnd);
      return;
    }
    this.continued = undefined;
    let item: { node: Node; column: number } | undefined;
    for (; /^-(?:\s|$)/.test(text.slice(at, at + 2)) && this.open.length < MAX_DEPTH; at = this.skip(/-\s*/y, at)) {
      item = this.enter('item', at, emptyWord(at));
    }
    const start = this.skipProperties(at, item?.node);
    if (start >= this.lineEnd) return;
    const word = readWord(text, start, /:(?=\s|$)|\s#|[\r\n]/g);
    const afterColon = this.skip(/[ \t\v]*:(?=\s|$)\s*/y, word.next);
    if (afterColon > word.next && !/[[{#]/.test(text.charAt(start))) {
      const key = this.enter('key', at, word);
      this.readValue(this.skipProperties(afterColon, key.node), key, true);
    } else {
      const column = this.columnOf(at);
      this.readValue(start, item ?? { node: this.parentFor('scalar', column), column }, false);
    }
  }

  private readValue(start: number, owner: { node: Node; column: number }, isValue: boolean): void {
    const { text } = this;
    const first = text.charAt(start);
    if (start >= this.lineEnd || first === '#') return;
    this.continued = owner;
    if (first === '[' || first === '{') {
      const nextAtLevel = new RegExp(`\\n {0,${owner.column}}[^\\s#\\]}]`, 'g');
      nextAtLevel.lastIndex = start;
      readFlow(text, start, nextAtLevel.exec(text)?.index ?? text.length, owner.node);
    } else if (first === '|' || first === '>') {
      extendTo(owner.node, this.lineEnd);
    } else {
      addNode(owner.node, 'scalar', readWord(text, start, /\s#|[\r\n]/g), isValue);
    }
  }

  private enter(kind: 'key' | 'item', at: number, word: Node['word']): { node: Node; column: number } {
    const column = this.columnOf(at);
    const entered = { node: addNode(this.parentFor(kind, column), kind, word), column };
    this.open.push(entered);
    return entered;
  }

  /** A list may stand at the column of its key. */
  private parentFor(kind: Node['kind'], column: number): Node {
    for (let top = this.open.at(-1); top; top = this.open.at(-1)) {
      if (top.column < column || (top.column === column && kind === 'item' && top.node.kind === 'key')) return top.node;
      this.open.pop();
    }
    return this.root;
  }

  /** Passes over anchors and tags. */
  private skipProperties(at: number, owner: Node | undefined): number {
    const end = this.skip(/(?:[&!]\S*[ \t]*)+/y, at);
    if (owner && end > at) owner.anchor = /&(\S+)/.exec(this.text.slice(at, end))?.[1];
    return end;
  }

  private skip(pattern: RegExp, at: number): number {
    pattern.lastIndex = at;
    return pattern.test(this.text) ? Math.min(pattern.lastIndex, Math.max(at, this.lineEnd)) : at;
  }

  private columnOf(at: number): number {
    return this.text.slice(this.lineStart, at).replaceAll(FILLER, '').length;
  }
}
