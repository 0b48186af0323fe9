import type { Place, Span, WrittenText } from '@salt-lint/core';

export interface Spot {
  readonly span: Span;
  /** The whole line, without its line break. */
  readonly line: string;
  readonly place: Place;
}

export function lineAround(source: Span['file'], offset: number): { start: number; line: string } {
  const { start, end } = source.lineRange(source.position(offset).line);
  return { start, line: source.text.slice(start, end) };
}

/** Commented-out lines are left as they are. */
export function isCommentLine(line: string): boolean {
  return /^\s*#/.test(line);
}

/** The first of some ascending spans on each line that is not a comment. */
export function firstOnEachLine({ source }: WrittenText, spans: Iterable<Span>): Omit<Spot, 'place'>[] {
  const spots: Omit<Spot, 'place'>[] = [];
  let lineEnd = -1;
  for (const span of spans) {
    if (span.start <= lineEnd) continue;
    const { start, line } = lineAround(source, span.start);
    lineEnd = start + line.length;
    if (!isCommentLine(line)) spots.push({ span, line });
  }
  return spots;
}

/**
 * The same, less those in a block scalar. Its text is data, which neither a change nor a comment that silences the
 * finding would leave alone.
 */
export function spotsOf(
  file: WrittenText,
  spans: Iterable<Span>,
  pointOf: (span: Span) => number = ({ start }) => start,
): Spot[] {
  return file
    .locate(firstOnEachLine(file, spans), ({ span }) => pointOf(span))
    .filter(({ place }) => place.position !== 'block');
}

export function matchesIn({ source }: WrittenText, pattern: RegExp): Span[] {
  return Array.from(source.text.matchAll(pattern), ({ 0: match, index }) => source.span(index, index + match.length));
}

/** Whether blanks there are mere layout, so that changing them changes neither Salt's data nor a rendered file. */
export function isLayout(file: WrittenText, { span, place }: Spot): boolean {
  if (place.position !== 'unprinted') {
    return file.isYaml && place.position !== 'quoted' && !place.isCaptured && !file.isNamedAsFile();
  }
  const tag = file.tagAt(span.start);
  if (!tag) return isStripped(span);
  return (
    tag.kind === 'comment' ||
    (!tag.error && !tag.tokens.some(({ start, end }) => start <= span.start && span.start < end))
  );
}

/** Whether a `-` on a neighbouring tag removes the blanks there. */
function isStripped({ file: { text }, start }: Span): boolean {
  const REACH = 500;
  return (
    /^\s*\{[{%#]-/.test(text.slice(start, start + REACH)) ||
    /-[}%#]\}$/.test(text.slice(Math.max(0, start - REACH), start).trimEnd())
  );
}
