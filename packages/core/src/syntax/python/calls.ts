import type { SourceFile, Span } from '../../source/source-file.ts';
import { splitAt, type Token } from './tokens.ts';
import type { Call } from './types.ts';

const BEFORE_TEST = ['if', 'elif', 'while', 'not'];
const AFTER_TEST = ['and', 'or', 'else', 'for', 'if', ','];

/** The call that the token at `index` makes, if it is a list of arguments. What is called starts at `calleeIndex`. */
export function callAt(
  file: SourceFile,
  tokens: readonly Token[],
  calleeIndex: number,
  index: number,
): Call | undefined {
  const list = tokens[index];
  if (list?.text !== '(' || isCutShort(list)) return undefined;
  const items = splitAt(list.inner, ',');
  const keywords = new Map<string, Span>();
  for (const item of items) {
    const name = item[0];
    if (name && item[1]?.text === '=') keywords.set(name.text, file.span(name.start, name.end));
  }
  return {
    keywords,
    spreads: items.some((item) => item[0]?.text === '**'),
    hasNumberOrBoolean: items.some(isNumberOrBoolean),
    isTested:
      BEFORE_TEST.includes(tokens[calleeIndex - 1]?.text ?? '') && AFTER_TEST.includes(tokens[index + 1]?.text ?? ','),
    argumentsEnd: items.at(-1)?.at(-1)?.end,
  };
}

/** Where such arguments end is a guess, on which no fix may be built. */
function isCutShort({ isClosed, inner }: Token): boolean {
  const last = inner.at(-1);
  return !isClosed || (last !== undefined && isCutShort(last));
}

function isNumberOrBoolean(item: readonly Token[]): boolean {
  const value = item.length === 1 ? item[0] : item.length === 3 && item[0]?.text === 'default' ? item[2] : undefined;
  return value?.kind === 'number' || value?.text === 'True' || value?.text === 'False';
}
