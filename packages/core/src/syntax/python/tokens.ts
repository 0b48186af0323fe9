import type { Range } from '../../source/range.ts';

export interface Token extends Range {
  readonly kind: 'name' | 'number' | 'operator' | 'string' | 'group';
  /** Of a group, its opening bracket; of a string, its prefix and opening quote. */
  readonly text: string;
  /** What a group holds, or the fields of an f-string as groups. */
  readonly inner: readonly Token[];
  /** False for a string or a group whose end is missing. */
  readonly isClosed: boolean;
}

/** A logical line, which may span several in the file. */
export interface Line {
  readonly indent: number;
  readonly tokens: readonly Token[];
}

export interface PythonTokens {
  readonly lines: readonly Line[];
  readonly comments: readonly Range[];
  readonly strings: readonly Range[];
}

/** Python's own limit. Deeper brackets count as operators, so that they cannot exhaust the stack. */
const MAX_DEPTH = 200;
const NOTHING: readonly Token[] = [];
const TOKEN =
  /\n[ \t]*|#[^\r\n]*|\\\r?\n|[bfrtu]{0,2}(?:"""|'''|["'])|\.?\d(?:e[-+]\d|[\w.])*|[\w\u0080-\uFFFF]+|(?:\*\*|\/\/|<<|>>|[-+*/%@&|^<=:!])=|>=|\*\*|<>|->|\S/gi;
const STRING_EVENT = /\\(?:N\{|\r\n|[^{])|\{\{?|["'\n]/g;
/** No expression holds these words, so a bracket that is still open was never closed. */
const STATEMENT_AHEAD = /(?:def|class|import|return|try|except|while)\b/y;

/** Splits Python 2 or 3 into tokens, nested by their brackets. It accepts any text. */
export function tokenize(text: string): PythonTokens {
  return new Tokenizer(text).read();
}

class Tokenizer {
  private readonly comments: Range[] = [];
  private readonly strings: Range[] = [];
  private at = 0;
  private depth = 0;
  private nextIndent = 0;
  /** Whether the string or the group that ended last had its closer. */
  private sawCloser = true;

  constructor(private readonly text: string) {}

  read(): PythonTokens {
    const lines: Line[] = [];
    while (this.at < this.text.length) {
      const indent = this.nextIndent;
      const tokens = this.tokensUpTo('\n');
      if (tokens.length > 0) lines.push({ indent, tokens });
    }
    return { lines, comments: this.comments, strings: this.strings };
  }

  /** Reads up to and past one of the characters in `closers`. */
  private tokensUpTo(closers: string): Token[] {
    const tokens: Token[] = [];
    for (;;) {
      TOKEN.lastIndex = this.at;
      const found = TOKEN.exec(this.text);
      this.at = found ? TOKEN.lastIndex : this.text.length;
      this.sawCloser = found !== null && !found[0].startsWith('\n');
      if (!found) return tokens;
      const text = found[0];
      if (text.startsWith('\n')) {
        if (this.endsLine(text, closers)) return tokens;
      } else if (closers.includes(text)) return tokens;
      else if (text.startsWith('#')) this.comments.push({ start: found.index, end: this.at });
      else if (!text.startsWith('\\')) tokens.push(this.tokenFrom(text, found.index));
    }
  }

  private endsLine(lineBreak: string, closers: string): boolean {
    if (this.depth === 0) {
      this.nextIndent = lineBreak.includes('\t') ? widthOf(lineBreak.slice(1)) : lineBreak.length - 1;
      return true;
    }
    STATEMENT_AHEAD.lastIndex = this.at;
    if (!closers.includes('\n') && !STATEMENT_AHEAD.test(this.text)) return false;
    this.at -= lineBreak.length;
    return true;
  }

  private tokenFrom(text: string, start: number): Token {
    let kind = kindOf(text);
    let inner = NOTHING;
    if (kind === 'string') {
      inner = this.restOfString(text);
      this.strings.push({ start, end: this.at });
    } else if (kind === 'group' && this.depth < MAX_DEPTH) inner = this.nested(')]}');
    else if (kind === 'group') kind = 'operator';
    return { kind, text, inner, isClosed: this.sawCloser, start, end: this.at };
  }

  private nested(closers: string): Token[] {
    this.depth++;
    const tokens = this.tokensUpTo(closers);
    this.depth--;
    return tokens;
  }

  /** Moves past a string, and returns its fields. From Python 3.12 those may hold the string's own quote. */
  private restOfString(opening: string): Token[] {
    const quote = opening.slice(opening.search(/["']/));
    const hasFields = opening !== quote && /[ft]/i.test(opening) && this.depth < MAX_DEPTH;
    const fields: Token[] = [];
    for (;;) {
      STRING_EVENT.lastIndex = this.at;
      const found = STRING_EVENT.exec(this.text);
      this.at = found ? STRING_EVENT.lastIndex : this.text.length;
      this.sawCloser = found !== null && found[0] !== '\n';
      if (!found) return fields;
      const start = found.index;
      const isUnclosed = found[0] === '\n' && quote.length === 1;
      if (isUnclosed || this.text.startsWith(quote, start)) {
        this.at = isUnclosed ? start : start + quote.length;
        return fields;
      }
      if (hasFields && found[0] === '{') {
        const inner = this.nested(quote.length === 1 ? '}:!\n' : '}:!');
        fields.push({ kind: 'group', text: '{', inner, isClosed: this.sawCloser, start, end: this.at });
      }
    }
  }
}

function kindOf(text: string): Token['kind'] {
  if (text.endsWith('"') || text.endsWith("'")) return 'string';
  const first = text.charAt(0);
  if ((first >= 'a' && first <= 'z') || first === '_' || (first >= 'A' && first <= 'Z') || first > '~') return 'name';
  if ((first >= '0' && first <= '9') || (first === '.' && text.length > 1)) return 'number';
  return first === '(' || first === '[' || first === '{' ? 'group' : 'operator';
}

/** Python 2 lets a tab reach the next multiple of eight. */
function widthOf(indentation: string): number {
  let width = 0;
  for (const character of indentation) width += character === '\t' ? 8 - (width % 8) : 1;
  return width;
}

/** The runs of tokens between separators, without empty ones. */
export function splitAt(tokens: readonly Token[], separator: string): Token[][] {
  const runs: Token[][] = [];
  let run: Token[] | undefined;
  for (const token of tokens) {
    if (token.text === separator) run = undefined;
    else if (run) run.push(token);
    else runs.push((run = [token]));
  }
  return runs;
}
