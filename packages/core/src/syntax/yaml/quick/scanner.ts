import type { ScalarNode } from '../nodes.ts';
import { blockText, doubleQuotedText, foldLines } from './folding.ts';

/** The text is wrong or rare, so the full parser must judge it. */
export const DECLINED = new Error('not everyday YAML');

const SPACES = / */y;
const BLANK_LINES = /[ \n]*/y;
const PLAIN_RUN = /[^:#\n\r\t]*/y;
const PLAIN_RUN_IN_FLOW = /[^:#\n\r\t,[\]{}]*/y;
/** These three are what most lines consist of. Each takes one step where the general way takes many. */
const NEXT_LINE = /\n *(?=[^\s#])/y;
const SIMPLE_KEY = /\w[\w./-]{0,200}(?=:[ \n])/y;
const SIMPLE_VALUE = / [\w/][^:#\n\r\t]*(?<! )(?=\n)/y;
const NAME = /[\w-]+/y;
const BLOCK_HEADER = /[|>][-+]?(?=(?: +(?:#[^\r\n]*)?)?\r?\n)/y;
const INDICATORS = '!&*|>\'"%@`#,[]{}\uFEFF';
const SPACE = 32;

/** Finds the tokens of everyday YAML. */
export class Scanner {
  at = 0;
  /** These three describe the token that `nextToken` found. The column is -1 at the end of the text. */
  column = 0;
  startsLine = true;
  private followsComment = false;
  private lineStart = 0;

  /** @param foldsText Without it, a value of several lines gets no text, which saves much of the work. */
  constructor(
    readonly text: string,
    private readonly foldsText: boolean,
  ) {}

  get character(): string {
    return this.text.charAt(this.at);
  }

  isAtEnd(): boolean {
    return this.at === this.text.length;
  }

  /** Whether the indicator stands here, followed by white space. */
  sees(indicator: string): boolean {
    return this.character === indicator && this.isBlank(this.at + 1);
  }

  skipSpaces(): void {
    if (this.text.charCodeAt(this.at) === SPACE) this.at = this.endOf(SPACES, this.at);
  }

  /** Moves past white space and comments. */
  nextToken(): void {
    const { text } = this;
    const from = this.at;
    this.followsComment = false;
    NEXT_LINE.lastIndex = from;
    if (NEXT_LINE.test(text)) {
      this.at = NEXT_LINE.lastIndex;
      this.lineStart = from + 1;
      this.column = this.at - this.lineStart;
      this.startsLine = true;
      return;
    }
    for (;;) {
      this.at = this.endOf(BLANK_LINES, this.at);
      const { character } = this;
      if (character === '\r' && text[this.at + 1] === '\n') this.at++;
      else if (character === '#' && (this.at === 0 || this.isBlank(this.at - 1))) this.skipComment();
      else if (character === '\t' || character === '\r') throw DECLINED;
      else break;
    }
    let lineStart = this.at;
    while (lineStart > from && text.charCodeAt(lineStart - 1) === SPACE) lineStart--;
    const atEnd = this.isAtEnd();
    this.startsLine = atEnd || lineStart === 0 || text[lineStart - 1] === '\n';
    if (this.startsLine) this.lineStart = lineStart;
    this.column = atEnd ? -1 : this.at - this.lineStart;
  }

  seesDocumentMarker(): boolean {
    return this.column === 0 && (this.text.startsWith('---', this.at) || this.text.startsWith('...', this.at));
  }

  /** The name after a `&` or a `*`. */
  name(): string {
    const start = this.at + 1;
    this.at = this.endOf(NAME, start);
    if (this.at === start || !(this.isBlank(this.at) || ',]}'.includes(this.character))) throw DECLINED;
    return this.text.slice(start, this.at);
  }

  /** A plain key with a colon right behind it, if one stands here. */
  simpleKey(): ScalarNode | undefined {
    return this.plainMatching(SIMPLE_KEY, this.at);
  }

  /** A space and plain text up to the end of the line, if they stand here. */
  simpleValue(): ScalarNode | undefined {
    return this.plainMatching(SIMPLE_VALUE, this.at + 1);
  }

  /** An alias, a quoted scalar, or the first line of a plain one. */
  scalar(inFlow: boolean): ScalarNode {
    const { at: start, character } = this;
    if (character === '"' || character === "'") return this.quoted(character);
    if (character === '*') return { type: 'alias', text: this.name(), start, end: this.at };
    const isIndicator = '-?:'.includes(character)
      ? this.endsPlain(start + 1, inFlow) || (inFlow && character === ':')
      : INDICATORS.includes(character);
    if (isIndicator || this.seesDocumentMarker()) throw DECLINED;
    const end = this.plainLine(inFlow);
    return { type: 'plain', text: this.text.slice(start, end), start, end };
  }

  /** Adds the lines that continue a plain scalar, and moves to the token after it. */
  continued(first: ScalarNode, parentColumn: number): ScalarNode {
    let { end } = first;
    this.nextToken();
    while (this.startsLine && this.column > parentColumn) {
      if (this.followsComment || parentColumn < 0 || this.sees(':')) throw DECLINED;
      end = this.plainLine(false);
      this.nextToken();
    }
    if (end === first.end) return first;
    const { start } = first;
    return { type: 'plain', text: this.foldsText ? foldLines(this.text.slice(start, end)) : '', start, end };
  }

  blockScalar(parentColumn: number): ScalarNode {
    const { text, at: start } = this;
    const header = text.slice(start, this.endOf(BLOCK_HEADER, start));
    if (header === '' || parentColumn < 0) throw DECLINED;
    const bodyStart = text.indexOf('\n', start) + 1;
    let end = bodyStart;
    let indent = -1;
    let widestBlank = 0;
    for (let line = bodyStart; line < text.length;) {
      const content = this.endOf(SPACES, line);
      const next = text.indexOf('\n', content) + 1 || text.length;
      const width = content - line;
      if (next - content > 2 || !this.isLineEnd(content)) {
        if (width <= parentColumn || width < indent) break;
        if (indent === -1 && width < widestBlank) throw DECLINED;
        if (indent === -1) indent = width;
        end = next;
      } else if (indent === -1) {
        widestBlank = Math.max(widestBlank, width);
        // To the library, a block with no text still has its blank line.
        end = next;
      } else if (width > indent) end = next;
      line = next;
    }
    if (header.endsWith('+') || (indent === -1 && end !== text.indexOf('\n', bodyStart) + 1)) throw DECLINED;
    this.at = end;
    const hasText = indent !== -1 && this.foldsText;
    return { type: 'quoted', text: hasText ? blockText(header, text.slice(bodyStart, end), indent) : '', start, end };
  }

  private plainMatching(pattern: RegExp, start: number): ScalarNode | undefined {
    pattern.lastIndex = this.at;
    if (!pattern.test(this.text)) return undefined;
    const end = (this.at = pattern.lastIndex);
    return { type: 'plain', text: this.text.slice(start, end), start, end };
  }

  private quoted(quote: string): ScalarNode {
    const { text, at: start } = this;
    let close = text.indexOf(quote, start + 1);
    while (close !== -1 && (quote === "'" ? text[close + 1] === "'" : this.isEscaped(close))) {
      close = text.indexOf(quote, close + (quote === "'" ? 2 : 1));
    }
    if (close === -1) throw DECLINED;
    const end = (this.at = close + 1);
    const inner = text.slice(start + 1, close);
    if (!/[\\'\r\n]/.test(inner)) return { type: 'quoted', text: inner, start, end };
    const meant = quote === "'" ? foldLines(inner).replaceAll("''", "'") : doubleQuotedText(inner);
    if (meant === undefined || /\n(?:---|\.\.\.)|\r(?!\n)/.test(inner)) throw DECLINED;
    return { type: 'quoted', text: meant, start, end };
  }

  /** Moves to the end of a plain scalar's line, and returns that offset. */
  private plainLine(inFlow: boolean): number {
    const { text } = this;
    const run = inFlow ? PLAIN_RUN_IN_FLOW : PLAIN_RUN;
    let end = this.endOf(run, this.at);
    while (text[end] === ':' ? !this.endsPlain(end + 1, inFlow) : text[end] === '#' && text[end - 1] !== ' ') {
      end = this.endOf(run, end + 1);
    }
    while (text.charCodeAt(end - 1) === SPACE) end--;
    return (this.at = end);
  }

  private skipComment(): void {
    const end = this.text.indexOf('\n', this.at);
    this.at = end === -1 ? this.text.length : end;
    this.followsComment = true;
  }

  private isLineEnd(offset: number): boolean {
    return offset === this.text.length || this.text[offset] === '\n' || this.text.startsWith('\r\n', offset);
  }

  private isEscaped(offset: number): boolean {
    let first = offset;
    while (this.text[first - 1] === '\\') first--;
    return (offset - first) % 2 === 1;
  }

  private endsPlain(offset: number, inFlow: boolean): boolean {
    return this.isBlank(offset) || (inFlow && ',[]{}'.includes(this.text.charAt(offset)));
  }

  /** Control characters are refused before any parsing, so all that is not above a space is white. */
  private isBlank(offset: number): boolean {
    return offset >= this.text.length || this.text.charCodeAt(offset) <= SPACE;
  }

  private endOf(pattern: RegExp, from: number): number {
    pattern.lastIndex = from;
    return pattern.test(this.text) ? pattern.lastIndex : from;
  }
}
