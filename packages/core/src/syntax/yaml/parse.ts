import { Composer, CST, Parser, type ParsedNode, type YAMLError } from 'yaml';
import type { Range } from '../../source/range.ts';
import { lenientLexer } from './lexer.ts';

/** Why PyYAML refuses a text. The message never quotes the text, which may be a secret. */
export interface ParseError extends Range {
  readonly message: string;
  readonly help?: string;
  /** The text may be fine, but it is beyond what we are willing to process. */
  readonly overLimit?: boolean;
}

export interface ParsedYaml {
  readonly root: ParsedNode | null;
  readonly error?: ParseError;
  /** The first tab used as a separator, which libyaml accepts and pure PyYAML does not. */
  readonly tab?: number;
}

type Explanation = Pick<ParseError, 'message' | 'help'>;

export const MAX_DEPTH = 200;
export const TOO_DEEP = `the data is nested more than ${MAX_DEPTH} levels deep`;

const TAB_INDENT = { message: 'a tab is used for indentation', help: 'indent with spaces' };
const QUOTE_IT = 'put the value in single quotes';
const ALIGN = 'indent this line as its siblings are';
// eslint-disable-next-line no-control-regex -- these are the characters that PyYAML's reader refuses
const UNPRINTABLE = /[\x00-\x08\x0B\x0C\x0E-\x1F\x7F-\x84\x86-\x9F\uFFFE\uFFFF]/;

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

/** Parses with `yaml`, and corrects its verdict where PyYAML's differs. Scalars are left untyped. */
export function parseYaml(text: string): ParsedYaml {
  const errors: ParseError[] = [];
  const tabs: number[] = [];
  const composer = new Composer({ schema: 'failsafe', uniqueKeys: false, resolveKnownTags: false, merge: false });
  const [document, second] = composer.compose(tokens(text, errors, tabs), true, text.length);

  const unprintable = text.search(UNPRINTABLE);
  if (unprintable !== -1) {
    errors.push({
      start: unprintable,
      end: unprintable + 1,
      message: 'it holds a control character',
      help: 'remove it',
    });
  }
  if (second) {
    const [start] = second.range;
    errors.push({ start, end: start + 3, message: 'a second document starts here', help: 'remove the "---" line' });
  }
  for (const error of document?.errors ?? []) {
    const explained = explain(error, text);
    if (explained) errors.push(explained);
  }
  const error = errors.find((each) => each.overLimit) ?? errors.sort((a, b) => a.start - b.start)[0];
  return { root: document?.contents ?? null, error, tab: tabs[0] };
}

function* tokens(text: string, errors: ParseError[], tabs: number[]): Generator<CST.Token> {
  const parser = new Parser();
  const hasTabs = text.includes('\t');
  let previous = '';
  for (const lexeme of lenientLexer().lex(text)) {
    if (hasTabs && lexeme.includes('\t')) noteTab(lexeme, previous, text, parser, errors, tabs);
    yield* parser.next(lexeme);
    if (parser.stack.length > MAX_DEPTH) {
      errors.push({ start: parser.offset - 1, end: parser.offset, message: TOO_DEEP, overLimit: true });
      return;
    }
    previous = lexeme;
  }
  yield* parser.end();
}

function noteTab(
  lexeme: string,
  previous: string,
  text: string,
  parser: Parser,
  errors: ParseError[],
  tabs: number[],
): void {
  const isScalarText = previous === CST.SCALAR;
  if (isScalarText ? parser.stack.at(-1)?.type === 'block-scalar' : !/^[ \t]+$/.test(lexeme)) return;
  const start = parser.offset + lexeme.indexOf('\t');
  const startsLine = start === 0 || text[start - 1] === '\n';
  const inFlow = parser.stack.some((token) => token.type === 'flow-collection');
  if (startsLine && !inFlow) errors.push({ start, end: start + 1, ...TAB_INDENT });
  else tabs.push(start);
}

function explain({ code, message, pos: [start, end] }: YAMLError, text: string): ParseError | undefined {
  const explanation = EXPLANATIONS.find(([pattern]) => pattern.test(`${code} ${message}`))?.[1];
  if (!explanation) return undefined;
  const unclosed = /Missing closing (.)quote/.exec(message)?.[1];
  if (unclosed === undefined) return { start, end: Math.min(end, text.length), ...explanation };
  const opening = Math.max(0, text.lastIndexOf(unclosed));
  return { start: opening, end: opening + 1, ...explanation };
}
