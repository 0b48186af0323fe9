import type { Range } from '../../../source/range.ts';
import type { Name } from '../ast.ts';
import { SyntaxFailure } from './syntax-failure.ts';
import type { Tag, Token } from './tokens.ts';

/** Beyond what Python itself will compile. */
const MAX_EXPRESSION_DEPTH = 400;
/** A bracket takes far more stack than a link in a chain such as `a + b + c`. */
const DEPTH_PER_NESTING = 4;

/** Names and literals go unquoted: after a missing delimiter they are really template text. */
function describe(token: Token): string {
  switch (token.kind) {
    case 'end':
      return 'the end of the tag';
    case 'operator':
      return `"${token.text}"`;
    case 'integer':
    case 'float':
      return 'a number';
    default:
      return `a ${token.kind}`;
  }
}

/** A position among the tokens of one tag. */
export class Cursor {
  /** How deep the tree being built is; callers of `deepen` put it back. */
  depth = 0;
  current: Token;
  private index = 0;
  private readonly tag: Tag;

  constructor(tag: Tag) {
    this.tag = tag;
    this.current = this.peek(0);
  }

  get atEnd(): boolean {
    return this.current.kind === 'end';
  }

  peek(distance: number): Token {
    return this.tag.tokens[this.index + distance] ?? this.tag.close;
  }

  next(): Token {
    const token = this.current;
    if (token.kind !== 'end') this.skip(1);
    return token;
  }

  /** Whether the next tokens are these keywords or operators. */
  at(first: string, second?: string): boolean {
    return this.current.text === first && (second === undefined || this.peek(1).text === second);
  }

  accept(first: string, second?: string): boolean {
    if (!this.at(first, second)) return false;
    this.skip(second === undefined ? 1 : 2);
    return true;
  }

  expect(text: string): void {
    if (!this.accept(text)) this.expected(`"${text}"`);
  }

  expectName(what = 'a name'): Name {
    if (this.current.kind !== 'name') this.expected(what);
    const { text, start, end } = this.next();
    return { kind: 'name', name: text, start, end };
  }

  expectEnd(): void {
    if (!this.atEnd) this.expected('the end of the tag');
  }

  expected(what: string): never {
    throw new SyntaxFailure(this.current, `expected ${what}, but found ${describe(this.current)}`);
  }

  /** From `start` to the end of the last token taken. */
  rangeFrom(start: number): Range {
    return { start, end: Math.max(start, this.tag.tokens[this.index - 1]?.end ?? start) };
  }

  deepen(levels = 1): void {
    this.depth += levels;
    if (this.depth > MAX_EXPRESSION_DEPTH) {
      throw new SyntaxFailure(this.current, 'this expression is nested too deeply');
    }
  }

  nested<Result>(parse: (cursor: Cursor) => Result): Result {
    this.deepen(DEPTH_PER_NESTING);
    const result = parse(this);
    this.depth -= DEPTH_PER_NESTING;
    return result;
  }

  /** Comma-separated items up to and including `closer`; a trailing comma is allowed. */
  list<Item>(closer: string, parseItem: () => Item): Item[] {
    const items: Item[] = [];
    while (!this.accept(closer)) {
      items.push(parseItem());
      if (!this.at(closer) && !this.accept(',')) this.expected(`"," or "${closer}"`);
    }
    return items;
  }

  private skip(count: number): void {
    this.index += count;
    this.current = this.peek(0);
  }
}
