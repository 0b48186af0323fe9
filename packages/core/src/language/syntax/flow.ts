import { addNode, emptyWord, extendTo, readWord, type Node } from './nodes.ts';

const MAX_DEPTH = 50;

/** Reads the `[...]` or `{...}` at `start` into `owner`. One that is left open ends at `limit`. */
export function readFlow(text: string, start: number, limit: number, owner: Node): void {
  const open: { owner: Node; isList: boolean }[] = [];
  const token = /#[^\n]*|[&!][^\s,[\]{}]*|\S/g;
  const colon = /[ \t]*:/y;
  // The key that is waiting for its value.
  let key: Node | undefined = owner;
  const holderAt = (at: number): Node => {
    const top = open.at(-1);
    return key ?? (top?.isList ? addNode(top.owner, 'item', emptyWord(at)) : (top?.owner ?? owner));
  };
  token.lastIndex = start;
  for (let match = token.exec(text); match && match.index < limit; match = token.exec(text)) {
    const { 0: mark, index } = match;
    if (/^[#&!:]/.test(mark)) continue;
    if (mark === '[' || mark === '{') {
      if (open.push({ owner: holderAt(index), isList: mark === '[' }) > MAX_DEPTH) return;
    } else if (mark === ']' || mark === '}') {
      extendTo(open.pop()?.owner ?? owner, index + 1);
      if (open.length === 0) return;
    } else if (mark !== ',') {
      const word = readWord(text, index, /[,[\]{}\r\n]|:(?=[\s,[\]{}]|$)|\s#/g);
      colon.lastIndex = token.lastIndex = word.next;
      const isKey = colon.test(text);
      const node = addNode(holderAt(index), isKey ? 'key' : 'scalar', word, !isKey && key !== undefined);
      key = isKey ? node : undefined;
      continue;
    }
    key = undefined;
  }
}
