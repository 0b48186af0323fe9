import { countAtOrBelow, type Range } from '../../../source/range.ts';
import { checkTextLength, spend, spendOnText } from '../python/budget.ts';
import type { Sketch } from '../python/values.ts';
import { UNKNOWN_TEXT } from '../unknown-text.ts';
import { normalizeNewlines } from '../whitespace.ts';
import type { Rendering } from './types.ts';

/** It starts with the rare character, since a search from each line's start is far slower. */
const LINE_OF_UNKNOWNS = /\uE000(?<=^[ \t]*\uE000)[ \t\uE000]*$/gm;

/** Collects the text of a macro or a block `set`, which becomes a value. */
export class Capture {
  protected readonly pieces: string[] = [];
  protected readonly gaps: number[] = [];
  length = 0;

  get lastCharacter(): string {
    return this.pieces.at(-1)?.at(-1) ?? '\n';
  }

  gap(offset = this.length): void {
    if (this.gaps.at(-1) !== offset) this.gaps.push(offset);
  }

  sketch(): Sketch {
    return { text: this.pieces.join(''), gaps: this.gaps };
  }

  write(text: string, _source: Range, isLiteral: boolean): void {
    this.append(isLiteral ? normalizeNewlines(text) : text);
  }

  writeSketch({ text, gaps }: Sketch, source: Range): void {
    spend(gaps.length);
    for (const gap of gaps) this.gap(this.length + gap);
    this.write(text, source, false);
  }

  protected append(text: string): void {
    if (text === '') return;
    spendOnText(text.length);
    this.length += text.length;
    checkTextLength(this.length);
    this.pieces.push(text);
  }
}

/** Collects a template's output, with the source of each piece. */
export class Output extends Capture {
  private readonly starts: number[] = [];
  private readonly sources: Range[] = [];
  private readonly literal: boolean[] = [];

  override write(text: string, source: Range, isLiteral: boolean): void {
    if (text === '') return;
    this.starts.push(this.length);
    this.sources.push(source);
    this.literal.push(isLiteral);
    this.append(text);
  }

  /** A line of nothing but unknown values may stand for any number of lines, so it is emptied and marked as a gap. */
  finish(): Rendering {
    const removed: number[] = [];
    let { text } = this.sketch();
    if (text.includes(UNKNOWN_TEXT)) {
      text = text.replace(LINE_OF_UNKNOWNS, (line, lineStart: number) =>
        line.replaceAll(UNKNOWN_TEXT, (_, column: number) => {
          removed.push(lineStart + column);
          return '';
        }),
      );
    }
    const removedAt = removed.map((offset, index) => offset - index);
    const shifted = this.gaps.map((gap) => gap - countAtOrBelow(removed, gap - 1));
    const gaps = [...new Set(shifted.concat(removedAt))].sort((a, b) => a - b);
    const sourceAt = (offset: number): Range => this.sourceOfCharacter(offset + countAtOrBelow(removedAt, offset));

    const sourceRange = (start: number, end: number): Range => {
      if (start >= text.length) {
        const last = text === '' ? 0 : sourceAt(text.length - 1).end;
        return { start: last, end: last };
      }
      const first = sourceAt(Math.max(start, 0));
      if (end <= start) return { start: first.start, end: first.start };
      const last = sourceAt(Math.min(end, text.length) - 1);
      // In a loop, later output can come from earlier source.
      return { start: Math.min(first.start, last.start), end: Math.max(first.end, last.end) };
    };
    return { text, gaps, sourceRange };
  }

  private sourceOfCharacter(offset: number): Range {
    const piece = countAtOrBelow(this.starts, offset) - 1;
    const source = this.sources[piece] ?? { start: 0, end: 0 };
    if (!this.literal[piece]) return source;
    const start = source.start + offset - (this.starts[piece] ?? 0);
    return { start, end: start + 1 };
  }
}
