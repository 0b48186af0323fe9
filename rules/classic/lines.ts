import type { Place, Span, WrittenText } from '@salt-lint/core';

export interface Spot {
  readonly span: Span;
  /** The whole line, without its line break. */
  readonly line: string;
  readonly place: Place;
}

/** The line around an offset, found without the table of all lines that most files never need. */
export function lineAround(text: string, offset: number): { start: number; line: string } {
  const start = offset === 0 ? 0 : text.lastIndexOf('\n', offset - 1) + 1;
  const end = text.indexOf('\n', offset);
  return { start, line: text.slice(start, end === -1 ? undefined : end).replace(/\r$/, '') };
}

/** Commented-out lines are left as they are. */
export function isCommentLine(line: string): boolean {
  return /^\s*#/.test(line);
}

/**
 * The first of some ascending spans on each line, less those in a comment line or a block scalar. A block's text is
 * data, which neither a change nor a comment that silences the finding would leave alone.
 */
export function spotsOf(
  file: WrittenText,
  spans: Iterable<Span>,
  pointOf: (span: Span) => number = ({ start }) => start,
): Spot[] {
  const spots: Omit<Spot, 'place'>[] = [];
  let lineEnd = -1;
  for (const span of spans) {
    if (span.start <= lineEnd) continue;
    const { start, line } = lineAround(file.source.text, span.start);
    lineEnd = start + line.length;
    if (!isCommentLine(line)) spots.push({ span, line });
  }
  return file.locate(spots, ({ span }) => pointOf(span)).filter(({ place }) => place.position !== 'block');
}

export function matchesIn({ source }: WrittenText, pattern: RegExp): Span[] {
  return Array.from(source.text.matchAll(pattern), ({ 0: match, index }) => source.span(index, index + match.length));
}

/** Whether blanks there are mere layout, so that changing them changes neither Salt's data nor a rendered file. */
export function isLayout(file: WrittenText, { span, place }: Spot): boolean {
  if (place.position !== 'unprinted') {
    return file.isYaml && place.position !== 'quoted' && !place.isCaptured && !file.isNamedAsFile;
  }
  const tag = file.tags().find(({ end }) => end > span.start);
  if (!tag || tag.start > span.start) return isStripped(span);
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
