import type { Range } from '../../../source/range.ts';
import { UNKNOWN_TEXT } from '../unknown-text.ts';
import { normalizeNewlines } from '../whitespace.ts';
import { SyntaxFailure } from './syntax-failure.ts';

const ESCAPE = /\\(?:([0-7]{1,3})|(x[\da-fA-F]{2}|u[\da-fA-F]{4}|U[\da-fA-F]{8})|(N\{[\w -]+\})|([^]))/gu;
const ESCAPE_LETTERS = 'abfnrtv\\\'"';
const ESCAPED_CHARACTERS = '\x07\b\f\n\r\t\v\\\'"';

/** The value of a quoted string. A `\N{...}` escape becomes UNKNOWN_TEXT, as we carry no table of names. */
export function decodeString(literal: string, range: Range): string {
  const fail = (): never => {
    throw new SyntaxFailure(range, 'this string has a malformed escape; write a literal backslash as two');
  };
  const decode = (escape: string, octal?: string, hex?: string, named?: string, letter = ''): string => {
    if (octal) return String.fromCodePoint(parseInt(octal, 8));
    if (named) return UNKNOWN_TEXT;
    if (hex) {
      const code = parseInt(hex.slice(1), 16);
      return code > 0x10ffff ? fail() : String.fromCodePoint(code);
    }
    if ('xuUN'.includes(letter)) return fail();
    if (letter === '\n') return '';
    return ESCAPED_CHARACTERS[ESCAPE_LETTERS.indexOf(letter)] ?? escape;
  };
  return normalizeNewlines(literal.slice(1, -1)).replace(ESCAPE, decode);
}
