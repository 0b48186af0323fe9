import fc from 'fast-check';
import type { Tree } from './subject.ts';

export type Mutation = (text: string) => string;

const AWKWARD = ['\n', '\r\n', '\t', ' ', '  ', '"', "'", '\\', '#', 'é', '😀', '\u2028', '\uE000', 'constructor'];
const VALUES = [
  ...'~ 0 -1 1.5 0644 true "" [] {} [[]] [~] [{}] {~:~} 2020-01-01 __proto__ constructor * a:b:c . .. /'.split(' '),
  ...['{a: [b]}', '[{a: 1, b: 2}]', '{{ x }}', '{{ none }}', '[{{ x }}]', '|\n', 'sdb://a/b', 'salt://', '&a [1]'],
];

/** A few changes to a text: to its characters, which test a parser, and to its lines and values, which get past one. */
export function mutations(pieces: readonly string[]): fc.Arbitrary<Mutation> {
  const place = fc.noBias(fc.nat(1_000_000));
  const splice = fc
    .tuple(place, fc.nat(4), fc.constantFrom('', ...pieces, ...AWKWARD))
    .map(([at, removed, added]): Mutation => (text) => {
      const start = at % (text.length + 1);
      return text.slice(0, start) + added + text.slice(start + removed);
    });
  const lines = fc.tuple(place, place, fc.nat(1), fc.nat(2)).map(([to, from, removed, copied]): Mutation => (text) => {
    const all = text.split('\n');
    return all.toSpliced(to % all.length, removed, ...all.slice(from % all.length).slice(0, copied)).join('\n');
  });
  const replacing = (pattern: RegExp): fc.Arbitrary<Mutation> =>
    fc.tuple(place, fc.constantFrom(...VALUES)).map(([at, value]) => (text) => {
      const matches = [...text.matchAll(pattern)];
      const match = matches[at % matches.length];
      return match ? text.slice(0, match.index) + value + text.slice(match.index + match[0].length) : text;
    });
  return fc
    .array(fc.oneof(splice, lines, replacing(/(?<=[:-] ).+/g), replacing(/[\w.]+/g)), { maxLength: 4 })
    .map((steps) => (text) => steps.reduce((changed, step) => step(changed), text));
}

/** The corpus's files with these names, and some more texts, each with a few changes. */
export function mutatedTexts(
  corpus: readonly Tree[],
  names: RegExp,
  pieces: readonly string[],
  more: readonly string[] = [],
): fc.Arbitrary<string> {
  const texts = corpus.flatMap((tree) =>
    Object.entries(tree).flatMap(([path, text]) => (names.test(path) ? text : [])),
  );
  return fc.tuple(fc.constantFrom('', ...more, ...texts), mutations(pieces)).map(([text, mutate]) => mutate(text));
}
