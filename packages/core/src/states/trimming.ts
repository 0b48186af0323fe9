import { countAtOrBelow } from '../source/range.ts';
import type { SourceFile } from '../source/source-file.ts';
import type { YamlText } from '../syntax/yaml/load.ts';
import type { JinjaOptions } from './settings.ts';

const BLOCK_TAG = /\{%[-+]?\s*raw\s*-?%\}.*?(?:endraw\s*[-+]?%\}|$)|\{%.*?(?:%\}|$)|\{#.*?(?:#\}|$)/gs;

/** What Jinja prints under `trim_blocks` and `lstrip_blocks`, given what it prints without. */
export function withBlocksTrimmed(printed: YamlText, source: SourceFile, options: JinjaOptions): YamlText {
  const dropped = droppedOffsets(source.text, options);
  if (dropped.size === 0) return printed;
  const isDropped = (offset: number): boolean => {
    const { start, end } = printed.span(offset, offset + 1);
    return end === start + 1 && dropped.has(start);
  };
  /** For each character that stays, where it was. */
  const kept: number[] = [];
  for (let offset = 0; offset < printed.text.length; offset++) {
    if (!' \t\r\n'.includes(printed.text.charAt(offset)) || !isDropped(offset)) kept.push(offset);
  }
  return {
    text: kept.map((offset) => printed.text.charAt(offset)).join(''),
    gaps: printed.gaps.map((gap) => countAtOrBelow(kept, gap - 1)),
    span(start, end) {
      const from = kept[start] ?? printed.text.length;
      return printed.span(from, end > start ? (kept[end - 1] ?? from - 1) + 1 : from);
    },
  };
}

/** The line break after a tag, and the indentation before it. A `+` in the tag keeps them. */
function droppedOffsets(text: string, { trimBlocks, lstripBlocks }: JinjaOptions): Set<number> {
  const dropped = new Set<number>();
  for (const { 0: tag, index: start } of text.matchAll(BLOCK_TAG)) {
    const end = start + tag.length;
    if (trimBlocks && tag.at(-3) !== '+') {
      if (text[end] === '\n') dropped.add(end);
      else if (text.startsWith('\r\n', end)) dropped.add(end).add(end + 1);
    }
    let indent = start;
    while (text[indent - 1] === ' ' || text[indent - 1] === '\t') indent--;
    if (!lstripBlocks || tag[2] === '+' || (indent > 0 && text[indent - 1] !== '\n')) continue;
    for (; indent < start; indent++) dropped.add(indent);
  }
  return dropped;
}
