import { Buffer } from 'node:buffer';
import { memoize } from '../collections.ts';
import { countAtOrBelow, type Range } from './range.ts';

/** Lines and columns count from 1; columns are UTF-16 units. */
export interface Position {
  readonly line: number;
  readonly column: number;
}

export interface Span extends Range {
  readonly file: SourceFile;
}

/** The same for all spans that start at one place. */
export function placeKey({ file, start }: Span): string {
  return `${start} ${file.path}`;
}

export class SourceFile {
  private cachedLineStarts?: number[];

  /** @param path Absolute, with forward slashes. */
  constructor(
    readonly path: string,
    readonly text: string,
  ) {}

  span(start: number, end: number): Span {
    return { file: this, start, end };
  }

  /** Where to report something that concerns the whole file. */
  get start(): Span {
    return this.span(0, 0);
  }

  /** Ten times quicker to learn than whether one of several rare characters occurs. */
  get isAscii(): boolean {
    return Buffer.byteLength(this.text) === this.text.length;
  }

  position(offset: number): Position {
    const line = countAtOrBelow(this.lineStarts, offset);
    return { line, column: offset - this.lineRange(line).start + 1 };
  }

  /** A line without its line break. */
  lineRange(line: number): Range {
    const start = this.lineStarts[line - 1] ?? this.text.length;
    const next = this.lineStarts[line];
    if (next === undefined) return { start, end: this.text.length };
    return { start, end: this.text[next - 2] === '\r' ? next - 2 : next - 1 };
  }

  private get lineStarts(): number[] {
    if (!this.cachedLineStarts) {
      this.cachedLineStarts = [0];
      for (let at = this.text.indexOf('\n'); at !== -1; at = this.text.indexOf('\n', at + 1)) {
        this.cachedLineStarts.push(at + 1);
      }
    }
    return this.cachedLineStarts;
  }
}

/** Makes `work` run once for a file's text, however many rules, releases and runs ask. */
export function perSource<Result>(work: (source: SourceFile) => Result): (source: SourceFile) => Result {
  return memoize(work);
}
