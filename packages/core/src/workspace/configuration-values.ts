import type { Span } from '../source/source-file.ts';
import { isScalar, itemsOf, type Entry, type Value } from '../syntax/yaml/value.ts';
import { describe, joinWords, quote } from '../wording/phrases.ts';
import { nearestName } from '../wording/suggest.ts';

/** Something wrong in a configuration file, at a known place. */
export class Mistake extends Error {
  constructor(
    readonly span: Span,
    message: string,
  ) {
    super(message);
  }
}

export function choose<Choice extends string>(value: Value, choices: readonly Choice[], noun: string): Choice {
  const written = textOf(value, `a ${noun}`);
  const choice = choices.find((each) => each === written);
  if (choice !== undefined) return choice;
  const nearest = nearestName(written, choices);
  const list = `use ${joinWords(choices, 'or')}`;
  throw new Mistake(
    value.span,
    `unknown ${noun} ${quote(written)}; ${nearest ? `did you mean ${quote(nearest)}?` : list}`,
  );
}

/** The text as typed, since YAML would make 3006.1 of `3006.10` and a boolean of `off`. */
export function textOf(value: Value, what: string): string {
  if (isScalar(value) && value.kind !== 'null' && value.text !== '') return value.unquoted ?? value.text;
  throw new Mistake(value.span, `${what} must be a word, but is ${describe(value)}`);
}

export function textsOf(value: Value | undefined, what: string): string[] {
  return itemsOf(value).map((item) => textOf(item, `each item of ${what}`));
}

export function booleanOf(value: Value, what: string): boolean {
  if (value.kind === 'boolean') return value.value;
  throw new Mistake(value.span, `${what} must be true or false, but is ${describe(value)}`);
}

export function entriesOf(value: Value | undefined, what: string): Entry[] {
  if (value === undefined || value.kind === 'null') return [];
  if (value.kind !== 'mapping') throw new Mistake(value.span, `${what} must be a mapping, but is ${describe(value)}`);
  return [...value.entries.values()];
}
