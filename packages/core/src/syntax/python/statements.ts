import { splitAt, type Line, type Token } from './tokens.ts';

/** A simple statement, or one clause of a compound one. */
export interface Clause {
  /** Its first word, which may be no keyword. */
  readonly first: string;
  /** From that word up to the colon before its block. */
  readonly tokens: readonly Token[];
  readonly body: Clause[];
  /** The `elif`, `else`, `except` and `finally` that belong to it. */
  readonly later: Clause[];
}

/** Python's own limit. Deeper blocks join the one around them. */
const MAX_DEPTH = 100;
const OPENING = ['if', 'for', 'while', 'try', 'with', 'def', 'class', 'async'];
const CONTINUING = ['elif', 'else', 'except', 'finally'];

/** Nests lines by their indentation. */
export function statementsOf(lines: readonly Line[]): Clause[] {
  const top: Clause[] = [];
  const open: { readonly indent: number; readonly clause: Clause }[] = [];
  for (const { indent, tokens } of lines) {
    while ((open.at(-1)?.indent ?? -1) >= indent) open.pop();
    const parent = open.at(-1)?.clause;
    const block = parent?.body ?? top;
    const first = tokens[0]?.text ?? '';
    const continues = CONTINUING.includes(first);
    const hasBlock = continues || OPENING.includes(first) || parent?.first === 'match' || tokens.at(-1)?.text === ':';
    if (!hasBlock) {
      addSimple(tokens, block);
      continue;
    }
    const colon = endOfHeading(tokens);
    const clause = clauseOf(tokens.slice(first === 'async' ? 1 : 0, colon));
    addSimple(tokens.slice(colon + 1), clause.body);
    ((continues ? block.at(-1)?.later : undefined) ?? block).push(clause);
    if (open.length < MAX_DEPTH) open.push({ indent, clause });
  }
  return top;
}

function addSimple(tokens: readonly Token[], block: Clause[]): void {
  for (const each of splitAt(tokens, ';')) block.push(clauseOf(each));
}

function clauseOf(tokens: readonly Token[]): Clause {
  return { first: tokens[0]?.text ?? '', tokens, body: [], later: [] };
}

function endOfHeading(tokens: readonly Token[]): number {
  let lambdas = 0;
  const colon = tokens.findIndex(({ text }) => {
    if (text === 'lambda') lambdas++;
    return text === ':' && lambdas-- === 0;
  });
  return colon === -1 ? tokens.length : colon;
}
