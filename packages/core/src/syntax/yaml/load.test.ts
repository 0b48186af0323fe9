import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { SourceFile } from '../../source/source-file.ts';
import { loadYaml } from './load.ts';
import { forEachLeaf, toPlain, valueOf } from './value.ts';

function load(text, dialect = 'salt', gaps = []) {
  const file = new SourceFile('/a', text);
  return loadYaml({ text, gaps, span: (start, end) => file.span(start, end) }, dialect);
}

const typed = (written, dialect) => {
  const { kind, text } = valueOf(load(`a: ${written}`, dialect).value, 'a');
  return `${kind} ${text}`;
};

describe('scalars', () => {
  it.each([
    ['yes', 'boolean True'],
    ['Off', 'boolean False'],
    ['y', 'string y'],
    ['oN', 'string oN'],
    ['~', 'null None'],
    ['', 'null None'],
    ['22:22', 'integer 1342'],
    ['52:54:00:12:34:56', 'integer 41135085296'],
    ['02:54:00', 'string 02:54:00'],
    ['0x1f', 'integer 31'],
    ['0b11', 'integer 3'],
    ['1_000', 'integer 1000'],
    ['-010', 'integer -8'],
    ['123456789012345678901', 'integer 123456789012345678901'],
    ['0089', 'string 0089'],
    ['0o17', 'string 0o17'],
    ['1e3', 'string 1e3'],
    ['1.0e+3', 'float 1000.0'],
    ['0.00001', 'float 1e-05'],
    ['18.10', 'float 18.1'],
    ['-.inf', 'float -inf'],
    ['1.2.3', 'string 1.2.3'],
    ["'1'", 'string 1'],
    ['!!str 1', 'string 1'],
  ])('reads %j as %s in every dialect', (written, expected) => {
    expect([typed(written, 'stock'), typed(written, 'salt')]).toEqual([expected, expected]);
  });

  it.each([
    ['0755', 'integer 493', 'integer 755', 'integer 755'],
    ['2020-01-02', 'date 2020-01-02', 'string 2020-01-02', 'string 2020-01-02'],
    ["u'web'", "string u'web'", 'string web', "string u'web'"],
  ])('reads %s by dialect', (written, ...expected) => {
    expect(['stock', 'salt-2018.3', 'salt'].map((dialect) => typed(written, dialect))).toEqual(expected);
  });
});

it.each([
  ['a: &x 1\nb: &x 2', 'defined a second time'],
  ['a: !vault b', 'tag that Salt does not know'],
  ['a: {{ b }}', 'stands where a key should'],
  ['a:\n  <<: 1', '"<<" is given'],
  ['a: =', 'lone "="'],
  [': a', 'no key before it'],
  ['a: b\n\t\nc: d', 'tab is used for indentation'],
  ['a: "\u0007"', 'control character'],
  ['a: @b', 'character that YAML reserves'],
  ['a:\n    b: 1\n  c: 2', 'matches no enclosing level'],
])('refuses %j, as PyYAML does', (text, message) => {
  expect(load(text).error.message).toContain(message);
});

it('lets no comment at the margin end a value, in a text that needs the full parser', () => {
  const { value, error } = load('a:\n\n# note\n  b\nc:\n  d:\n#note\n    |\n    e\n  f: !!str 1\n');
  expect(error).toBeUndefined();
  expect(toPlain(value)).toEqual({ a: 'b', c: { d: 'e\n', f: '1' } });
});

it('makes an alias the same object as its anchor', () => {
  const { value } = load('a: &a {b: 1}\nc: *a');
  expect(valueOf(value, 'c')).toBe(valueOf(value, 'a'));
  expect(load('a: &a {b: *a}').error.message).toContain('inside its own anchor');
});

it('opens only the mappings that a gap touches', () => {
  const text = 'a:\n  b: 1\nc:\n  d: 2\n';
  const { value } = load(text, 'salt', [text.length]);
  expect([value.open, valueOf(value, 'a').open, valueOf(value, 'c').open]).toEqual([true, false, true]);
});

const PIECES = [
  'a',
  'b',
  ': ',
  ':',
  '- ',
  '\n',
  '\n  ',
  ' ',
  '\t',
  '#',
  '"',
  "'",
  '[',
  ']',
  '{',
  '}',
  ',',
  '&a ',
  '*a',
  '<<',
  '|',
  '>',
  '? ',
  '!',
  '---',
  '0',
  '\\',
];

it('never throws, and keeps every range inside the text', () => {
  const texts = fc.array(fc.constantFrom(...PIECES), { maxLength: 30 }).map((pieces) => pieces.join(''));
  fc.assert(
    fc.property(texts, (text) => {
      const { value, error } = load(text);
      const spans = error ? [error.span] : [];
      if (value) forEachLeaf(value, ({ span }) => spans.push(span));
      return spans.every(({ start, end }) => start >= 0 && start <= end && end <= text.length);
    }),
    { seed: 1, numRuns: 3000 },
  );
});

it('reads a long mapping in parts just as it reads it whole', () => {
  const bodies = fc.constantFrom(
    ' {}\n',
    '\n',
    ' a # note\n',
    '\n  b: 1\n  # note\n\n',
    '\n- 1\n- c: 2\n',
    ' |\n  text\n\n',
    ' "a\nb"\n# note\n',
    ' *first\n',
  );
  const leavesOf = ({ value }) => {
    const leaves = [];
    forEachLeaf(value, ({ kind, text, span }, path) =>
      leaves.push([path[0].name, path[0].key.span.start, kind, text, span.start]),
    );
    return leaves;
  };
  fc.assert(
    fc.property(fc.array(bodies, { minLength: 200, maxLength: 300 }), (list) => {
      const text = `---\nfirst: &first 1\n${list.map((body, index) => `key${index}:${body}`).join('')}last: 1\n`;
      // With a gap, even one beyond the end, the text is read in one go.
      expect(leavesOf(load(text))).toEqual(leavesOf(load(text, 'salt', [text.length + 1])));
    }),
    { seed: 1, numRuns: 20 },
  );
});
