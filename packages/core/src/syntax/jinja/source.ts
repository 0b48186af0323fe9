import { perSource } from '../../source/source-file.ts';
import { readSegments } from './parse/lexer.ts';
import { parseJinja } from './parse/parser.ts';

/** The syntax tree of a template, parsed once. */
export const jinjaOf = perSource(({ text }) => parseJinja(text));

const WORTH_REDUCING = 20_000;

/** A text that holds at least all the tags of a template. Of a long one it has no more, and is quick to search. */
export const jinjaTextOf = perSource(({ text }): string => {
  if (text.length < WORTH_REDUCING) return text;
  const tags = Array.from(readSegments(text, () => undefined)).filter(({ kind }) => kind !== 'text');
  return tags.map(({ start, end }) => text.slice(start, end)).join('\n');
});
