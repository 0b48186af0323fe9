import { HIDDEN, secretsWithin, type Span } from '@salt-lint/core';
import { printable } from '../terminal.ts';

export interface Excerpt {
  readonly text: string;
  /** Blanks up to the span, then a caret under each of its characters. */
  readonly marker: string;
}

const MAX_BEFORE = 80;
const MAX_AFTER = 120;
const WIDE = /[\u1100-\u115F\u2E80-\uA4CF\uAC00-\uD7A3\uF900-\uFAFF\uFE30-\uFE6F\uFF00-\uFF60\u{1F300}-\u{1FAFF}]/gu;
const ZERO_WIDTH = /[\p{Mn}\u200B-\u200D\uFEFF]/gu;

/** The first line of a span, with secrets hidden and a very long line cut down to the part that matters. */
export function excerptOf({ file, start, end }: Span): Excerpt {
  const line = file.lineRange(file.position(start).line);
  const markStart = Math.min(start, line.end);
  const from = Math.max(line.start, markStart - MAX_BEFORE);
  const until = Math.min(line.end, markStart + MAX_AFTER);
  const lead = from > line.start ? '...' : '';
  const shownUpTo = (offset: number): string => lead + printable(redact(file.span(from, offset)));
  const before = widthOf(shownUpTo(markStart));
  const marked = widthOf(shownUpTo(Math.min(end, until)).trimEnd()) - before;
  return {
    text: shownUpTo(until) + (until < line.end ? '...' : ''),
    marker: ' '.repeat(before) + '^'.repeat(Math.max(1, marked)),
  };
}

function redact(span: Span): string {
  let shown = '';
  let at = span.start;
  for (const secret of span.start < span.end ? secretsWithin(span) : []) {
    shown += span.file.text.slice(at, Math.max(at, secret.start)) + HIDDEN;
    at = secret.end;
  }
  return shown + span.file.text.slice(at, Math.max(at, span.end));
}

function widthOf(text: string): number {
  return Array.from(text.replace(ZERO_WIDTH, '').replace(WIDE, '..')).length;
}
