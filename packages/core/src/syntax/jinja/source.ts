import { perSource } from '../../source/source-file.ts';
import { readSegments, type Segment } from './parse/lexer.ts';
import { parseJinja } from './parse/parser.ts';

/** The syntax tree of a template, parsed once. */
export const jinjaOf = perSource(({ text }) => parseJinja(text));

export type JinjaTag = Exclude<Segment, { kind: 'text' }>;

/** A template's tags and comments, as the lexer finds them. */
export const jinjaTagsOf = perSource(({ text }): readonly JinjaTag[] =>
  Array.from(readSegments(text, () => undefined)).filter((segment) => segment.kind !== 'text'),
);

const WORTH_REDUCING = 20_000;

/** A text that holds at least all the tags of a template. Of a long one it has little more, and is quick to search. */
export const jinjaTextOf = perSource((source): string => {
  const { text } = source;
  if (text.length < WORTH_REDUCING) return text;
  const printed = jinjaOf(source).body.filter(({ kind }) => kind === 'text');
  const starts = [0, ...printed.map(({ end }) => end)];
  return starts.map((start, index) => text.slice(start, printed[index]?.start)).join('\n');
});
