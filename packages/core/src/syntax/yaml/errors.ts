import type { YAMLError } from 'yaml';
import type { Range } from '../../source/range.ts';

/** Why PyYAML refuses a text. The message never quotes the text, which may be a secret. */
export interface ParseError extends Range {
  readonly message: string;
  readonly help?: string;
  /** The text may be fine, but it is beyond what we are willing to process. */
  readonly overLimit?: boolean;
}

export const MAX_DEPTH = 200;
export const TOO_DEEP = `the data is nested more than ${MAX_DEPTH} levels deep`;
export const tooManyValues = (limit: number): string =>
  `it has more than ${limit.toLocaleString('en')} keys and values`;

type Explanation = Pick<ParseError, 'message' | 'help'>;

export const TAB_INDENT = { message: 'a tab is used for indentation', help: 'indent with spaces' };
const QUOTE_IT = 'put the value in single quotes';
const ALIGN = 'indent this line as its siblings are';

/** Matched against `CODE message` of an error from `yaml`. An entry with no explanation is fine for PyYAML. */
const EXPLANATIONS: readonly (readonly [RegExp, Explanation?])[] = [
  [/Comments must be separated/],
  [/^TAG_RESOLVE_FAILED/],
  [/^TAB_AS_INDENT/, TAB_INDENT],
  [
    /^BAD_DQ_ESCAPE/,
    {
      message: 'a backslash in double quotes starts an escape that does not exist',
      help: 'use single quotes, or double the backslash',
    },
  ],
  [/Missing closing .quote/, { message: 'a quoted string is never closed', help: 'add the closing quote' }],
  [
    /Nested mappings are not allowed/,
    {
      message: 'a second colon follows where a value should end',
      help: 'remove the stray colon, quote the value, or check the indentation of the next line',
    },
  ],
  [
    /^MULTILINE_IMPLICIT_KEY|Implicit map keys need/,
    { message: 'this line is not a "key: value" pair', help: 'check for a missing colon, or a missing space after it' },
  ],
  [
    /block sequence may not be used|without - indicator|Unexpected (?:block-seq|seq-item)-ind/,
    {
      message: 'list items and keys are mixed at one level',
      help: 'start each list item on a line of its own, under its key',
    },
  ],
  [/must start at the same column/, { message: 'the indentation matches no enclosing level', help: ALIGN }],
  [
    /^BAD_SCALAR_START|Block scalar header|^BAD_ALIAS/,
    { message: 'a value starts with a character that YAML reserves', help: QUOTE_IT },
  ],
  [
    /Flow (?:map|sequence).* end with/,
    { message: 'a bracket or brace is never closed', help: `close it, or ${QUOTE_IT}` },
  ],
  [/flow/i, { message: 'the items inside brackets or braces are malformed', help: `check the commas, or ${QUOTE_IT}` }],
  [/at node end/, { message: 'text follows the end of a value', help: 'quote the whole value' }],
  [/^BAD_INDENT/, { message: 'the indentation is wrong', help: ALIGN }],
  [/^KEY_OVER/, { message: 'a key is longer than 1024 characters' }],
  [/directive/i, { message: 'a line starts with "%", which YAML reserves' }],
  [/^/, { message: 'this text fits nowhere in the structure', help: 'check its indentation and quotes' }],
];

/** What PyYAML makes of something that `yaml` objects to: an error, in our words, or nothing. */
export function explain({ code, message, pos: [start, end] }: YAMLError, text: string): ParseError[] {
  const explanation = EXPLANATIONS.find(([pattern]) => pattern.test(`${code} ${message}`))?.[1];
  if (!explanation) return [];
  const unclosed = /Missing closing (.)quote/.exec(message)?.[1];
  if (unclosed === undefined) return [{ start, end: Math.min(end, text.length), ...explanation }];
  const opening = Math.max(0, text.lastIndexOf(unclosed));
  return [{ start: opening, end: opening + 1, ...explanation }];
}
