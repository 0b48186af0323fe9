import assert from 'node:assert/strict';
import fc from 'fast-check';
import type { Range } from '../../packages/core/src/source/range.ts';

/** Texts by their paths. */
export type Tree = Readonly<Record<string, string>>;

/** Something that must hold for any input, given trees to make inputs from. */
export type Subject = (corpus: readonly Tree[]) => fc.IProperty<[unknown]>;

export function forAll<Input>(inputs: fc.Arbitrary<Input>, check: (input: Input) => void): fc.IProperty<[unknown]> {
  return fc.property(inputs, check);
}

export function oneOf(words: string): fc.Arbitrary<string> {
  return fc.constantFrom(...words.split(' '));
}

/** One of the shapes, with `$0`, `$1` and so on filled from the parts. */
export function fill(shapes: readonly string[], ...parts: fc.Arbitrary<string>[]): fc.Arbitrary<string> {
  return fc
    .tuple(fc.constantFrom(...shapes), fc.tuple(...parts))
    .map(([shape, values]) => shape.replace(/\$(\d)/g, (_, index: string) => values[Number(index)] ?? ''));
}

export function assertWithin(text: string, ranges: readonly Range[]): void {
  assert.deepEqual(
    ranges.filter(({ start, end }) => !(start >= 0 && start <= end && end <= text.length)),
    [],
    'a range lies outside the text',
  );
}
