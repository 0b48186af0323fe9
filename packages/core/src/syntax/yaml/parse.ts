import { Composer, CST, isMap, Parser, type ParsedNode } from 'yaml';
import { explain, MAX_DEPTH, TAB_INDENT, TOO_DEEP, type ParseError } from './errors.ts';
import { lenientLexer } from './lexer.ts';
import { fromLibrary, PAIRS_AT_A_TIME, pairsFromLibrary, type Node, type TakePairs } from './nodes.ts';

export interface ParsedYaml {
  readonly root?: Node;
  readonly error?: ParseError;
  /** The first tab used as a separator, which libyaml accepts and pure PyYAML does not. */
  readonly tab?: number;
}

const COMPOSER_OPTIONS = { schema: 'failsafe', uniqueKeys: false, resolveKnownTags: false, merge: false };
/** The library takes some 300 bytes for each. */
const MAX_TOKENS = 1_000_000;
const TOO_LONG = 'it has a mistake or rare YAML syntax, and more than 1 million tokens';

// eslint-disable-next-line no-control-regex -- these are the characters that PyYAML's reader refuses
export const UNPRINTABLE = /[\x00-\x08\x0B\x0C\x0E-\x1F\x7F-\x84\x86-\x9F\uFFFE\uFFFF]/;

/** Parses with `yaml`, and corrects its verdict where PyYAML's differs. `root` lacks the pairs that were taken. */
export function parseYaml(text: string, takePairs?: TakePairs): ParsedYaml {
  const errors: ParseError[] = [];
  const unprintable = text.search(UNPRINTABLE);
  if (unprintable !== -1) {
    errors.push({
      start: unprintable,
      end: unprintable + 1,
      message: 'it holds a control character',
      help: 'remove it',
    });
  }
  const compose = (tokens: Iterable<CST.Token>): ParsedNode | null => {
    const [document, second] = withoutStackTraces(() => {
      const [first, next] = new Composer(COMPOSER_OPTIONS).compose(tokens, true, text.length);
      return [first, next];
    });
    const start = second?.range[0];
    if (start !== undefined) {
      errors.push({ start, end: start + 3, message: 'a second document starts here', help: 'remove the "---" line' });
    }
    for (const error of document?.errors ?? []) errors.push(...explain(error, text));
    return document?.contents ?? null;
  };

  const parser = new Parser();
  const tokens: CST.Token[] = [];
  const tabs: number[] = [];
  const hasTabs = text.includes('\t');
  let previous = '';
  let count = 0;
  for (const lexeme of lenientLexer().lex(text)) {
    const tab = hasTabs ? findTab(lexeme, previous, text, parser) : undefined;
    if (tab?.indents) errors.push({ start: tab.offset, end: tab.offset + 1, ...TAB_INDENT });
    else if (tab) tabs.push(tab.offset);
    for (const token of parser.next(lexeme)) tokens.push(token);
    const limit = parser.stack.length > MAX_DEPTH ? TOO_DEEP : ++count > MAX_TOKENS ? TOO_LONG : undefined;
    if (limit !== undefined) {
      return {
        error: earliest(errors) ?? { start: parser.offset - 1, end: parser.offset, message: limit, overLimit: true },
      };
    }
    const finished = takePairs && errors.length === 0 ? detachFinishedPairs(parser, tokens) : undefined;
    const part = finished && compose([finished]);
    if (isMap(part) && errors.length === 0) takePairs?.(pairsFromLibrary(part));
    previous = lexeme;
  }
  const root = compose([...tokens, ...parser.end()]);
  return {
    root: root ? fromLibrary(root) : undefined,
    error: earliest(errors),
    tab: tabs[0],
  };
}

/** The library makes an `Error` for each fault, and a text can have one in every character. */
function withoutStackTraces<Result>(work: () => Result): Result {
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  try {
    return work();
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
}

function earliest(errors: ParseError[]): ParseError | undefined {
  return errors.sort((a, b) => a.start - b.start)[0];
}

function detachFinishedPairs({ stack: [, map] }: Parser, earlier: readonly CST.Token[]): CST.Document | undefined {
  if (map?.type !== 'block-map' || map.items.length < PAIRS_AT_A_TIME) return undefined;
  if (earlier.some(({ type }) => type === 'directive' || type === 'document')) return undefined;
  // The parser may still move comments between the last two.
  const finished = { ...map, items: map.items.splice(0, map.items.length - 2) };
  const [next] = map.items;
  map.offset = (next?.start[0] ?? next?.key ?? next?.sep?.[0] ?? map).offset;
  return { type: 'document', offset: finished.offset, start: [], value: finished };
}

/** A tab that is neither inside quotes nor in a comment or a block of text. */
function findTab(
  lexeme: string,
  previous: string,
  text: string,
  { stack, offset: start }: Parser,
): { offset: number; indents: boolean } | undefined {
  if (!lexeme.includes('\t')) return undefined;
  if (previous === CST.SCALAR ? stack.at(-1)?.type === 'block-scalar' : !/^[ \t]+$/.test(lexeme)) return undefined;
  const offset = start + lexeme.indexOf('\t');
  const startsLine = offset === 0 || text[offset - 1] === '\n';
  return { offset, indents: startsLine && !stack.some(({ type }) => type === 'flow-collection') };
}
