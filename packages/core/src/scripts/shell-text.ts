import { countAtOrBelow, type Range } from '../source/range.ts';
import type { Span } from '../source/source-file.ts';
import { firstJinjaTag, parseJinja } from '../syntax/jinja/index.ts';
import { readSegments } from '../syntax/jinja/parse/lexer.ts';
import { perScript, type Script } from './model.ts';

/** A script as a shell would get it: with Unix line endings, and with no Jinja. */
export interface ShellText {
  readonly text: string;
  /** `plain` has no Jinja; `branching` has statements, whose branches are all kept; `broken` is left as it was. */
  readonly template: 'plain' | 'printing' | 'branching' | 'broken';
  /** Where a template prints a value. Filler of the same length stands there. */
  readonly fillers: readonly Range[];
  /** The place in the file of a part of `text`. */
  span(start: number, end: number): Span;
}

interface Piece extends Range {
  readonly isFiller?: boolean;
}

const FILLER = 'x';
export const SHORTEST_FILLER = FILLER.repeat('{{a}}'.length);

export const shellTextOf = perScript((script): ShellText => {
  const { source } = script.file;
  const { template, pieces } = withoutJinja(script);
  const kept = pieces.flatMap((piece) => (piece.isFiller ? piece : withoutReturns(source.text, piece)));
  const starts: number[] = [];
  const fillers: Range[] = [];
  let text = '';
  for (const { start, end, isFiller } of kept) {
    starts.push(text.length);
    if (isFiller) fillers.push({ start: text.length, end: text.length + end - start });
    text += isFiller ? FILLER.repeat(end - start) : source.text.slice(start, end);
  }
  const locate = (offset: number): number => {
    const index = countAtOrBelow(starts, offset) - 1;
    return Math.min(source.text.length, (kept[index]?.start ?? 0) + offset - (starts[index] ?? 0));
  };
  return {
    text,
    template,
    fillers,
    span: (start, end) => source.span(locate(start), end > start ? locate(end - 1) + 1 : locate(start)),
  };
});

/** The text with the shell's `${#name}` disarmed, so that only the tags that the author meant are left. */
export function intendedTemplate(text: string): string {
  return text.replace(/\$\{#/g, '${_');
}

function withoutJinja({ file, isDeployed, mayBeStateTemplate }: Script): {
  template: ShellText['template'];
  pieces: Piece[];
} {
  const whole = [{ start: 0, end: file.source.text.length }];
  const text = isDeployed || mayBeStateTemplate ? intendedTemplate(file.source.text) : '';
  if (!firstJinjaTag(text)) return { template: 'plain', pieces: whole };
  if (parseJinja(text).errors.length > 0) return { template: 'broken', pieces: whole };
  const segments = [...readSegments(text, () => undefined)];
  return {
    template: segments.some(({ kind }) => kind === 'statement') ? 'branching' : 'printing',
    pieces: segments.flatMap(({ kind, start, end }) =>
      kind === 'text' || kind === 'output' ? { start, end, isFiller: kind === 'output' } : [],
    ),
  };
}

function withoutReturns(text: string, { start, end }: Range): Piece[] {
  let at = start;
  return text
    .slice(start, end)
    .split(/\r(?=\n)/)
    .map(({ length }) => {
      const piece = { start: at, end: at + length };
      at += length + 1;
      return piece;
    });
}
