import { allowanceFor } from '../../source/allowance.ts';
import type { Span } from '../../source/source-file.ts';
import type { Dialect } from './dialect.ts';
import type { ParseError } from './errors.ts';
import type { TakePairs } from './nodes.ts';
import { parseYaml, UNPRINTABLE, type ParsedYaml } from './parse.ts';
import { parseEverydayYaml } from './quick/parser.ts';
import { Refusal, TOP, ValueBuilder } from './value-builder.ts';
import type { Entry, Value } from './value.ts';

/** YAML text, which may be a part of a file or what a template printed. */
export interface YamlText {
  readonly text: string;
  /** Sorted offsets at which the real text may hold more or less. */
  readonly gaps: readonly number[];
  span(start: number, end: number): Span;
}

export interface YamlError extends Pick<ParseError, 'message' | 'help' | 'overLimit'> {
  readonly span: Span;
  /** Where the error lies in the text that was parsed. */
  readonly offset?: number;
}

export interface DuplicateKey {
  readonly first: Entry;
  readonly second: Entry;
  /** Both came through `<<`. Only Salt's loader minds that. */
  readonly merged: boolean;
}

export interface LoadedYaml {
  /** Absent after an error, and for a text that holds only comments. Of repeated keys it has the last. */
  readonly value?: Value;
  readonly error?: YamlError;
  readonly duplicates: readonly DuplicateKey[];
  /** The first tab used as a separator. */
  readonly tab?: Span;
}

const LARGE_TEXT = 4_000_000;

export function loadYaml(input: YamlText, dialect: Dialect): LoadedYaml {
  const { text } = input;
  const maxValues = allowanceFor(input.span(0, 0).file.path).values;
  const parseQuickly = (all: string, takePairs?: TakePairs): ParsedYaml | undefined => {
    // Counting takes little memory, where building all but the last value would take too much.
    const counting = { takePairs: () => undefined, maxValues, foldsText: false };
    const counted = takePairs && all.length > LARGE_TEXT ? parseEverydayYaml(all, counting) : undefined;
    return counted?.error ? counted : parseEverydayYaml(all, { takePairs, maxValues });
  };
  const quickly = UNPRINTABLE.test(text) ? undefined : loadWith(parseQuickly, input, dialect, maxValues);
  return quickly ?? loadWith<never>(parseYaml, input, dialect, maxValues);
}

function loadWith<Declined extends undefined>(
  parse: (text: string, takePairs?: TakePairs) => ParsedYaml | Declined,
  input: YamlText,
  dialect: Dialect,
  maxValues: number,
): LoadedYaml | Declined {
  const builder = new ValueBuilder(input, dialect, maxValues);
  const takePairs: TakePairs = (pairs) => {
    builder.addPairs(builder.top, pairs, input.text.length);
  };
  try {
    // Whether a value lies near a gap depends on what follows it, so a template is built in one go.
    const parsed = parse(input.text, input.gaps.length === 0 ? takePairs : undefined);
    if (!parsed) return parsed;
    const { root, error, tab } = parsed;
    if (error) {
      return { error: { ...error, span: input.span(error.start, error.end), offset: error.start }, duplicates: [] };
    }
    const value = root && builder.build(root, TOP, input.text.length);
    return { value, duplicates: builder.duplicates, tab: tab === undefined ? undefined : input.span(tab, tab + 1) };
  } catch (thrown) {
    if (thrown instanceof Refusal) return { error: thrown.error, duplicates: [] };
    throw thrown;
  }
}
