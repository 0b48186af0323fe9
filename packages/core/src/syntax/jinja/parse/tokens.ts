import { lazy } from '../../../collections.ts';
import type { Range } from '../../../source/range.ts';
import type { JinjaError } from '../ast.ts';
import { skipSpace } from '../whitespace.ts';

export interface Token extends Range {
  /** `end` is the delimiter that closes the tag. */
  readonly kind: 'name' | 'string' | 'integer' | 'float' | 'operator' | 'end';
  readonly text: string;
}

export interface Tag extends Range {
  readonly kind: 'output' | 'statement';
  readonly tokens: readonly Token[];
  readonly close: Token;
  /** Set when the tag could not be split into tokens; its end is then a best guess. */
  readonly error?: JinjaError;
}

// As a literal, its Unicode classes would be built at every start.
const NAME = lazy(() => new RegExp('[\\p{XID_Start}_]\\p{XID_Continue}*', 'uy'));
const ASCII_NAME = /[A-Za-z_]\w*(?![\w\u0080-\uffff])/y;
const FLOAT = /(?<!\.)\d+(?:_\d+)*(?:(?:\.\d+(?:_\d+)*)?e[+-]?\d+(?:_\d+)*|\.\d+(?:_\d+)*)/iy;
const INTEGER = /0b(?:_?[01])+|0o(?:_?[0-7])+|0x(?:_?[\da-f])+|[1-9]\d*(?:_\d+)*|0+(?:_0+)*/iy;
const OPERATOR = /\/\/|\*\*|[=!<>]=|[-+/*%~[\](){}<>=.:|,;]/y;
const OUTPUT_END = /-?\}\}/y;
const STATEMENT_END = /[-+]?%\}/y;
const OPENING_BRACKETS = '([{';
const CLOSING_BRACKETS = ')]}';
/** Also keeps each of many unclosed tags from being read to the end of the file. */
const MAX_OPEN_BRACKETS = 100;
/** Of a whole template. */
export const MAX_TOKENS = 250_000;

function match(kind: Token['kind'], pattern: RegExp, source: string, start: number): Token | undefined {
  pattern.lastIndex = start;
  if (!pattern.test(source)) return undefined;
  return { kind, text: source.slice(start, pattern.lastIndex), start, end: pattern.lastIndex };
}

function readString(source: string, start: number): Token | undefined {
  for (let offset = start + 1; offset < source.length; offset++) {
    if (source[offset] === '\\') offset++;
    else if (source[offset] === source[start]) {
      return { kind: 'string', text: source.slice(start, offset + 1), start, end: offset + 1 };
    }
  }
  return undefined;
}

function readToken(source: string, start: number): Token | undefined {
  const first = source.charAt(start);
  if (first === '"' || first === "'") return readString(source, start);
  if (first >= '0' && first <= '9') {
    return match('float', FLOAT, source, start) ?? match('integer', INTEGER, source, start);
  }
  return (
    match('name', ASCII_NAME, source, start) ??
    match('operator', OPERATOR, source, start) ??
    match('name', NAME(), source, start)
  );
}

/** Reads the `{{` or `{%` tag that opens at `start`, and whose content begins at `contentStart`. */
export function readTag(source: string, start: number, contentStart: number): Tag {
  const kind = source[start + 1] === '{' ? 'output' : 'statement';
  const closer = kind === 'output' ? '}}' : '%}';
  const tokens: Token[] = [];
  const brackets: Token[] = [];

  const broken = (range: Range, message: string): Tag => {
    const end = findRecoveryPoint(source, contentStart, closer);
    const close: Token = { kind: 'end', text: '', start: end, end };
    const neverClosed = !source.endsWith(closer, end);
    const error = neverClosed
      ? { start, end: start + 2, message: `this tag is never closed with "${closer}"` }
      : { start: range.start, end: range.end, message };
    return { kind, start, end, tokens: tokens.filter((token) => token.end <= end), close, error };
  };

  for (let offset = skipSpace(source, contentStart); offset < source.length;) {
    if (brackets.length === 0) {
      const close = match('end', kind === 'output' ? OUTPUT_END : STATEMENT_END, source, offset);
      if (close) return { kind, start, end: close.end, tokens, close };
    }
    const token = readToken(source, offset);
    if (!token) {
      const isQuote = `"'`.includes(source.charAt(offset));
      const message = isQuote ? 'this string is never closed' : 'this character cannot appear in a tag';
      return broken({ start: offset, end: offset + 1 }, message);
    }
    if (token.kind === 'operator' && OPENING_BRACKETS.includes(token.text)) brackets.push(token);
    else if (token.kind === 'operator' && CLOSING_BRACKETS.includes(token.text)) {
      const opening = brackets.pop();
      if (!opening) return broken(token, `this "${token.text}" closes nothing`);
      if (OPENING_BRACKETS.indexOf(opening.text) !== CLOSING_BRACKETS.indexOf(token.text)) {
        return broken(opening, `this "${opening.text}" is never closed`);
      }
    }
    if (brackets.length > MAX_OPEN_BRACKETS) {
      return broken(
        { start, end: start + 2 },
        `this tag is nested too deeply, in more than ${MAX_OPEN_BRACKETS} brackets`,
      );
    }
    if (tokens.push(token) > MAX_TOKENS) return { kind, start, end: source.length, tokens, close: token };
    offset = skipSpace(source, token.end);
  }
  return broken({ start, end: start + 2 }, `a quote or a bracket hides the "${closer}" that would close this tag`);
}

/** Just after the next closing delimiter, or at the next tag if one opens sooner. */
function findRecoveryPoint(source: string, offset: number, closer: string): number {
  const delimiter = closer === '}}' ? /\}\}|\{[{%]/g : /%\}|\{%/g;
  delimiter.lastIndex = offset;
  const found = delimiter.exec(source);
  if (!found) return source.length;
  return found[0] === closer ? delimiter.lastIndex : found.index;
}
