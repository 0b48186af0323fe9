import type { Range } from '../source/range.ts';
import { UNKNOWN_TEXT } from '../syntax/jinja/index.ts';

/** A whole scalar written `u'...'`. The range is that of the `u`. */
export interface UnicodeLiteral extends Range {
  /** It holds an escape or a template's output, which YAML may not read as Python did. */
  readonly isIntricate: boolean;
}

/** @param isCutShort The scalar was longer than `text`. */
export function asUnicodeLiteral(text: string, start: number, isCutShort: boolean): UnicodeLiteral | undefined {
  if (!/^u(?:'[^']+'|"[^"]+")\s*$/i.test(text)) return undefined;
  return { start, end: start + 1, isIntricate: isCutShort || text.includes('\\') || text.includes(UNKNOWN_TEXT) };
}
