import type { Range } from '../../../source/range.ts';
import type { Branch, Expression, JinjaError, ParseResult, Statement, Target } from '../ast.ts';
import { blockSyntax, type BlockSyntax } from './block-headers.ts';
import { Cursor } from './cursor.ts';
import { parseOr, parseTuple } from './expressions.ts';
import { readSegments, type Segment } from './lexer.ts';
import { parseSimpleStatement } from './simple-statements.ts';
import { SyntaxFailure } from './syntax-failure.ts';
import { MAX_TOKENS, type Tag } from './tokens.ts';

const MAX_BLOCK_DEPTH = 100;
const MAX_ERRORS = 100;
const CLOSING_KEYWORD = /^(?:elif|else|end(?:if|for|set|with|filter|autoescape|profile|macro|call|block|load|raw))$/;

/** A run of statements, and the tag that ended it unless that is missing. */
interface Section {
  readonly body: Statement[];
  readonly closer?: Tag;
  readonly end: number;
}

/** Never throws: what does not parse is reported, and reading resumes after that tag. */
export function parseJinja(text: string): ParseResult {
  const parser = new Parser(text);
  const { body } = parser.parseSection([]);
  return { body, errors: parser.errors.sort((a, b) => a.start - b.start) };
}

function keywordOf(tag: Tag | undefined): string {
  const first = tag?.tokens[0];
  return first?.kind === 'name' ? first.text : '';
}

/** Tells `set a = 1` from `set a | indent(width=2)`, even when the tag is malformed. */
function isAssignment({ tokens }: Tag): boolean {
  return tokens.find(({ text }) => text === '=' || text === '|')?.text === '=';
}

class Parser {
  readonly errors: JinjaError[] = [];
  private readonly segments: Iterator<Segment, undefined>;
  private current: Segment | undefined;
  private end = 0;
  private tokenCount = 0;
  private stopped = false;
  private insideLoop = false;
  /** For each open block, the keywords that may come next. */
  private readonly awaited: (readonly string[])[] = [];
  private readonly blockNames = new Set<string>();

  constructor(text: string) {
    this.segments = readSegments(text, (error) => {
      this.report(error, error.message);
    });
    this.advance();
  }

  parseSection(closers: readonly string[]): Section {
    const body: Statement[] = [];
    let closer: Tag | undefined;
    this.awaited.push(closers);
    while (this.current && !this.stopped && !closer) {
      const segment = this.current;
      const keyword = segment.kind === 'statement' ? keywordOf(segment) : '';
      // Leave an outer block's closer to that block: it is this one's that is missing.
      if (!closers.includes(keyword) && this.awaited.some((outer) => outer.includes(keyword))) break;
      this.advance();
      if (segment.kind === 'text' || segment.kind === 'comment') body.push(segment);
      else if (closers.includes(keyword)) closer = segment;
      else {
        const statement = segment.kind === 'output' ? this.parseOutput(segment) : this.parseStatement(segment);
        if (statement) body.push(statement);
      }
    }
    this.awaited.pop();
    return { body, closer, end: this.end };
  }

  private advance(): void {
    this.end = this.current?.end ?? this.end;
    const next = (this.current = this.segments.next().value);
    this.tokenCount += next && 'tokens' in next ? next.tokens.length + 1 : Number(next?.kind === 'comment');
    if (this.tokenCount > MAX_TOKENS && !this.stopped) {
      this.stopped = true;
      const message = 'the template has more than 250,000 Jinja tokens';
      if (this.errors.length === 0) this.errors.push({ start: 0, end: 0, message, overLimit: true });
    }
  }

  private report({ start, end }: Range, message: string): void {
    if (this.stopped) return;
    this.stopped = this.errors.push({ start, end, message }) >= MAX_ERRORS;
  }

  /** Runs `parse` on what follows the tag's keyword, if it has one, and requires that nothing is left. */
  private read<Result>(tag: Tag, parse: (cursor: Cursor) => Result): Result | undefined {
    if (tag.error) {
      this.report(tag.error, tag.error.message);
      return undefined;
    }
    try {
      const cursor = new Cursor(tag);
      if (tag.kind === 'statement') cursor.expectName('a tag name');
      const result = parse(cursor);
      cursor.expectEnd();
      return result;
    } catch (error) {
      if (!(error instanceof SyntaxFailure)) throw error;
      this.report(error.detail, error.message);
      return undefined;
    }
  }

  /** Like `read`, for a tag that opens a section: it may end with a colon, as in Python. */
  private readOpener<Result>(tag: Tag, parse: (cursor: Cursor) => Result): Result | undefined {
    return this.read(tag, (cursor) => {
      const result = parse(cursor);
      cursor.accept(':');
      return result;
    });
  }

  private parseOutput(tag: Tag): Statement {
    const { start, end } = tag;
    return { kind: 'output', value: this.read(tag, parseTuple) ?? { kind: 'invalid', start, end }, start, end };
  }

  private parseStatement(tag: Tag): Statement | undefined {
    const keyword = keywordOf(tag);
    const syntax = keyword === 'set' && isAssignment(tag) ? undefined : blockSyntax(keyword);
    if ((syntax || keyword === 'if') && this.awaited.length > MAX_BLOCK_DEPTH) {
      this.report(tag, `blocks are nested too deeply, to more than ${MAX_BLOCK_DEPTH} levels`);
      this.stopped = true;
      return undefined;
    }
    const statement =
      keyword === 'if' ? this.parseIf(tag) : syntax ? this.parseBlock(tag, syntax) : this.parseSimple(tag);
    if (statement) this.checkPlacement(statement);
    return statement;
  }

  private parseSimple(tag: Tag): Statement | undefined {
    const keyword = keywordOf(tag);
    return this.read(tag, (cursor) => {
      const statement = parseSimpleStatement(keyword, cursor, { start: tag.start, end: tag.end });
      if (statement) return statement;
      const fault = CLOSING_KEYWORD.test(keyword)
        ? 'belongs to no open block'
        : 'is not a tag that Jinja or Salt knows';
      throw new SyntaxFailure(tag.tokens[0] ?? tag, `"${keyword}" ${fault}`);
    });
  }

  private parseIf(opener: Tag): Statement {
    const branches: Branch[] = [];
    let section: Section;
    let tag: Tag | undefined = opener;
    do {
      const { start, end }: Range = tag;
      const condition: Expression = this.readOpener(tag, (cursor) => parseTuple(cursor, parseOr)) ?? {
        kind: 'invalid',
        start,
        end,
      };
      section = this.parseSection(['elif', 'else', 'endif']);
      branches.push({ condition, body: section.body, start, end: section.closer?.start ?? section.end });
      tag = section.closer;
    } while (tag && keywordOf(tag) === 'elif');
    const otherwise = this.parseElse(section, 'endif');
    const end = this.close(opener, otherwise ?? section, 'endif');
    return { kind: 'if', branches, otherwise: otherwise?.body ?? [], start: opener.start, end };
  }

  private parseElse({ closer }: Section, keyword: string): Section | undefined {
    if (!closer || keywordOf(closer) !== 'else') return undefined;
    this.readOpener(closer, () => undefined);
    return this.parseSection([keyword]);
  }

  private parseBlock(opener: Tag, { closer, isolated, parseHeader }: BlockSyntax): Statement | undefined {
    const complete = this.readOpener(opener, parseHeader);
    const isLoop = closer === 'endfor';
    const { insideLoop } = this;
    this.insideLoop = isLoop || (insideLoop && !isolated);
    const section = this.parseSection(isLoop ? ['else', closer] : [closer]);
    this.insideLoop = insideLoop;
    const otherwise = this.parseElse(section, closer);
    const end = this.close(opener, otherwise ?? section, closer);
    return complete?.({ body: section.body, start: opener.start, end }, otherwise?.body ?? []);
  }

  private close(opener: Tag, { closer, end }: Section, keyword: string): number {
    if (closer) {
      this.read(closer, (cursor) => keyword === 'endblock' && cursor.accept(opener.tokens[1]?.text ?? keyword));
    }
    // A `set` that lost its `=` reads as a block, and has been reported already.
    else if (!this.errors.some(({ start }) => start >= opener.start && start < opener.end)) {
      this.report(opener, `this "${keywordOf(opener)}" is never closed with "${keyword}"`);
    }
    return end;
  }

  /** What Jinja's grammar allows but its compiler refuses. */
  private checkPlacement(statement: Statement): void {
    if ((statement.kind === 'break' || statement.kind === 'continue') && !this.insideLoop) {
      this.report(statement, `"${statement.kind}" is outside any loop`);
    } else if (statement.kind === 'for' || (statement.kind === 'set' && this.insideLoop)) {
      if (assignsLoop(statement.target)) this.report(statement.target, '"loop" cannot be assigned to in a loop');
    } else if (statement.kind === 'block') {
      const { name } = statement;
      if (this.blockNames.has(name.name)) this.report(name, `there is another block named "${name.name}"`);
      this.blockNames.add(name.name);
    }
  }
}

function assignsLoop(target: Target): boolean {
  return target.kind === 'unpack' ? target.items.some(assignsLoop) : target.kind === 'name' && target.name === 'loop';
}
