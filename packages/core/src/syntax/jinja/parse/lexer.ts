import type { Range } from '../../../source/range.ts';
import type { JinjaError, StatementOf } from '../ast.ts';
import { skipSpace, skipSpaceBackwards } from '../whitespace.ts';
import { readTag, type Tag } from './tokens.ts';

export type Segment = Tag | StatementOf<'text' | 'comment'>;

const OPENER = /\{[{%#][-+]?/g;
const RAW_START = /\{%[-+]?\s*raw\s*-?%\}/y;
const RAW_END = /\{%[-+]?\s*endraw\s*[-+]?%\}/g;

function find(pattern: RegExp, source: string, offset: number): Range | undefined {
  pattern.lastIndex = offset;
  const found = pattern.exec(source);
  return found ? { start: found.index, end: pattern.lastIndex } : undefined;
}

/** The first `{{`, `{%` or `{#` tag, up to the nearest closing delimiter; only its opener when there is none. */
export function firstJinjaTag(source: string): Range | undefined {
  const opener = find(OPENER, source, 0);
  if (!opener) return undefined;
  const mark = source.charAt(opener.start + 1);
  const close = source.indexOf(mark === '{' ? '}}' : `${mark}}`, opener.end);
  return { start: opener.start, end: close < 0 ? opener.start + 2 : close + 2 };
}

/** Splits a template into text, comments and tags, applying whitespace control and `raw`. */
export function* readSegments(source: string, report: (error: JinjaError) => void): Generator<Segment, undefined> {
  const after = ({ end }: Range): number => (source[end - 3] === '-' ? skipSpace(source, end) : end);

  function* textBefore(next: Range | undefined, start: number): Generator<Segment> {
    let end = next?.start ?? source.length;
    if (next && source[next.start + 2] === '-') end = skipSpaceBackwards(source, end, start);
    if (end > start) yield { kind: 'text', value: source.slice(start, end), start, end };
  }

  for (let offset = 0; ;) {
    const opener = find(OPENER, source, offset);
    yield* textBefore(opener, offset);
    if (!opener) return;

    const raw = find(RAW_START, source, opener.start);
    if (raw) {
      const rawEnd = find(RAW_END, source, raw.end);
      if (!rawEnd) report({ ...raw, message: 'this "raw" is never closed with "endraw"' });
      yield* textBefore(rawEnd, after(raw));
      offset = rawEnd ? after(rawEnd) : source.length;
    } else if (source[opener.start + 1] === '#') {
      const close = source.indexOf('#}', opener.end);
      // Jinja lets an opener pass when nothing follows it.
      if (close < 0 && !/^\r?\n?$/.test(source.slice(opener.end))) {
        report({ ...opener, message: 'this comment is never closed with "#}"' });
      }
      const end = close < 0 ? source.length : close + 2;
      yield { kind: 'comment', start: opener.start, end };
      offset = close > opener.end && source[close - 1] === '-' ? skipSpace(source, end) : end;
    } else {
      const tag = readTag(source, opener.start, opener.end);
      yield tag;
      offset = tag.close.text.startsWith('-') ? skipSpace(source, tag.end) : tag.end;
    }
  }
}
