import { intendedTemplate } from '../scripts/shell-text.ts';
import { countAtOrBelow, type Range } from '../source/range.ts';
import { readSegments } from '../syntax/jinja/parse/lexer.ts';

export interface TemplateTag extends Range {
  readonly kind: 'output' | 'statement' | 'comment' | 'raw' | 'endraw';
}

/** In order. A broken template gives as many as can be made out. */
export function tagsOf(text: string): TemplateTag[] {
  const tags: TemplateTag[] = [];
  let at = 0;
  // The lexer passes over the tags of a raw block, so they are what lies between its segments.
  const addRawTags = (end: number): void => {
    for (const { 0: tag, index } of text.slice(at, end).matchAll(/\{%[^%]*%\}/g)) {
      tags.push({ kind: tag.includes('endraw') ? 'endraw' : 'raw', start: at + index, end: at + index + tag.length });
    }
  };
  for (const { kind, start, end } of readSegments(intendedTemplate(text), () => undefined)) {
    addRawTags(start);
    if (kind !== 'text') tags.push({ kind, start, end });
    at = end;
  }
  addRawTags(text.length);
  return tags;
}

/** Roughly what a template prints: the text of all its branches, with a letter for each value inside a line. */
export function withoutTags(
  source: string,
  tags: readonly TemplateTag[],
): { text: string; locate: (range: Range) => Range } {
  let text = '';
  let at = 0;
  const [starts, origins] = [[0], [0]];
  for (const tag of tags) {
    text += source.slice(at, tag.start) + (tag.kind === 'output' && !standsAlone(source, tag) ? 'x' : '');
    at = tag.end;
    starts.push(text.length);
    origins.push(at);
  }
  const originOf = (offset: number): number => {
    const index = countAtOrBelow(starts, offset) - 1;
    return (origins[index] ?? 0) + offset - (starts[index] ?? 0);
  };
  return {
    text: text + source.slice(at),
    locate: ({ start, end }) => ({ start: originOf(start), end: originOf(Math.max(start, end - 1)) + 1 }),
  };
}

/** Whether only white space shares its lines. */
export function standsAlone(text: string, { start, end }: Range): boolean {
  const alone = new RegExp(`(?<=^[ \\t]*)[^]{${end - start}}[ \\t]*$`, 'my');
  alone.lastIndex = start;
  return alone.test(text);
}
