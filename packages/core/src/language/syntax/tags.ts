import type { Range } from '../../source/range.ts';
import { perSource, type SourceFile } from '../../source/source-file.ts';
import { UNKNOWN_TEXT } from '../../syntax/jinja/index.ts';

/** A Jinja tag with its delimiters. One that is never closed ends with its line. */
export interface Tag extends Range {
  readonly kind: 'output' | 'statement' | 'comment';
  readonly isClosed: boolean;
}

/** Stands for a character that prints nothing. To a pattern it is white space, but it does not indent. */
export const FILLER = '\v';

/** Unlike Jinja's own lexer, this loses nothing but one line to a tag that is still being typed. */
export const tagsOf = perSource((source): readonly Tag[] => {
  const { text } = source;
  const tags: Tag[] = [];
  const opener = /\{[{%#]/g;
  const endOfRaw = /\{%[-+]?\s*endraw\b/g;
  for (let match = opener.exec(text); match; match = opener.exec(text)) {
    const tag = readTag(text, match.index);
    tags.push(tag);
    opener.lastIndex = endOfRaw.lastIndex = tag.end;
    if (keywordOf(text, tag) === 'raw') opener.lastIndex = endOfRaw.exec(text)?.index ?? tag.end;
  }
  return tags;
});

export function tagAt(source: SourceFile, offset: number): Tag | undefined {
  return tagsOf(source).find(({ start, end, isClosed }) => start < offset && offset < (isClosed ? end : end + 1));
}

/** The text at the same length, with UNKNOWN_TEXT where Jinja prints something and FILLER where it does not. */
export const maskedText = perSource((source): string => {
  const { text } = source;
  let masked = '';
  // What a `set` or `load_yaml` block holds goes to a variable, and not to the output.
  let captureStart: number | undefined;
  for (const tag of tagsOf(source)) {
    masked += text.slice(masked.length, tag.start);
    masked += tag.kind === 'output' ? UNKNOWN_TEXT.repeat(tag.end - tag.start) : blank(text.slice(tag.start, tag.end));
    const keyword = keywordOf(text, tag) ?? '';
    if (keyword.startsWith('load_') || (keyword === 'set' && !text.slice(tag.start, tag.end).includes('='))) {
      captureStart = tag.end;
    } else if (['endset', 'endload'].includes(keyword) && captureStart !== undefined) {
      masked = masked.slice(0, captureStart) + blank(masked.slice(captureStart));
      captureStart = undefined;
    }
  }
  return masked + text.slice(masked.length);
});

/** The masked text, less the branches that cannot be rendered along with the one that the offset is in. */
export function maskedTextAround(source: SourceFile, offset: number): string {
  let masked = maskedText(source);
  // For each `if` or `for` that is open, where its branches start.
  const open: number[][] = [];
  const close = (edges: readonly number[]): void => {
    const own = edges.findLastIndex((edge) => edge <= offset);
    if (own === -1 || own === edges.length - 1) return;
    for (const [start = 0, end = 0] of [
      [edges[0], edges[own]],
      [edges[own + 1], edges.at(-1)],
    ]) {
      masked = masked.slice(0, start) + blank(masked.slice(start, end)) + masked.slice(end);
    }
  };
  for (const tag of tagsOf(source)) {
    const keyword = keywordOf(source.text, tag);
    if (keyword === 'if' || keyword === 'for') open.push([tag.end]);
    else if (keyword === 'elif' || keyword === 'else') open.at(-1)?.push(tag.end);
    else if (keyword === 'endif' || keyword === 'endfor') close([...(open.pop() ?? []), tag.end]);
  }
  for (const edges of open) close([...edges, masked.length + 1]);
  return masked;
}

function blank(text: string): string {
  return text.replace(/[^\r\n]/g, FILLER);
}

function keywordOf(text: string, { kind, start, end }: Tag): string | undefined {
  return kind === 'statement' ? /^\{%[-+]?\s*(\w+)/.exec(text.slice(start, end))?.[1] : undefined;
}

function readTag(text: string, start: number): Tag {
  const kind = text[start + 1] === '{' ? 'output' : text[start + 1] === '%' ? 'statement' : 'comment';
  const token = kind === 'comment' ? /#\}/g : /(?<!\\)(?:"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')|\{[{%]|%\}|[{}]/g;
  token.lastIndex = start + 2;
  let depth = 0;
  let match = token.exec(text);
  for (; match && match[0] !== '{{' && match[0] !== '{%'; match = token.exec(text)) {
    const closes =
      kind === 'output' ? depth <= 0 && text.startsWith('}}', match.index) : match[0] === '%}' || match[0] === '#}';
    if (closes) return { kind, start, end: match.index + 2, isClosed: true };
    if (match[0] === '{') depth++;
    else if (match[0] === '}') depth--;
  }
  const line = /[^\r\n]*/y;
  line.lastIndex = start;
  line.test(text);
  return { kind, start, end: Math.min(line.lastIndex, match?.index ?? Infinity), isClosed: false };
}
