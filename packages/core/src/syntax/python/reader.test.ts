import { describe, expect, it } from 'vitest';
import { SourceFile } from '../../source/source-file.ts';
import { readPython } from './reader.ts';
import { tokenize } from './tokens.ts';

const read = (text) => readPython(new SourceFile('/a.py', text));
const written = (text) => read(text).references.map((reference) => reference.written);
const around = (text, key = 'x.y') => read(text).lookups.find((lookup) => lookup.key === key).surroundings;

describe('names', () => {
  it.each([
    ['a decorator in full', '@salt.utils.which("a")\ndef f(): pass\n', ['salt.utils.which']],
    ['the fields of an f-string', 'f"{a.b!r:>{c}} {{d}} \\N{DASH}"\n', ['a.b', 'c']],
    ['a field that holds the quote of its string', 'f"{a["unicode"]}" + b\n', ['a', 'b']],
    ['nothing in other strings or comments', 'r"\\"a" """b\n"c"\n""" # d\n', []],
    ['types and defaults, but not parameters', 'def f(a: B = c, *d, e=g) -> H: return a, d, e\n', ['B', 'c', 'H', 'g']],
    ['values, but not the names of arguments', 'f(a=b, **c)\n', ['f', 'b', 'c']],
    ['a chain across lines', '(a\n  .b)\nc \\\n  .d\n', ['a.b', 'c.d']],
    ['the subject of a match', 'match a:\n    case [file, *rest]: b\n', ['a', 'b']],
  ])('reads %s', (_, text, expected) => {
    expect(written(text).sort()).toEqual(expected.sort());
  });

  it.each([
    ['a = b = 1\n', 'a b'],
    ['a, (b, [c]) = d\n', 'a b c'],
    ['a: int\nb: int = 1\n', 'a b'],
    ['a[b] = c.d = 1\ne += 1\n', ''],
    ['for a, b in c: pass\n', 'a b'],
    ['[a for a, b in c if (d := a)]\n', 'a b d'],
    ['with a as b, c as (d, e): pass\n', 'b d e'],
    ['a = lambda b, c=d: e\n', 'a b c'],
    ['class A(B):\n    async def c(d):\n        global e, f\n', 'A c d e f'],
    ['from a import (b as c,\n    d)\nimport e.f\n', 'c d e'],
  ])('finds what %j binds', (text, names) => {
    expect([...read(text).bound].sort().join(' ')).toBe(names);
  });

  it('tells what is assigned from what is only used', () => {
    const { references } = read('import a\na.b = a.c\nsetattr(a.d, "e", a.f)\na.g().h = 1\n');
    expect(references.filter(({ isAssigned }) => isAssigned).map(({ name }) => name)).toEqual(['a.b', 'a.d']);
  });
});

describe('surroundings', () => {
  it.each([
    ['if six.PY2: pass\nelse: s["x.y"]\n', true],
    ['if a: s["x.y"]\nelif six.PY2: pass\n', false],
    ['if s["x.y"](sys.version_info): pass\n', false],
    ['f(hasattr(a, "b") and s["x.y"])\n', true],
    ['f(hasattr(a, "b") and c, s["x.y"])\n', false],
    ['def f():\n    if six.PY3:\n        return\n    s["x.y"]\n', true],
    ['def f():\n    if six.PY3:\n        return\ns["x.y"]\n', false],
    ['if six.PY2:\n        a\n\ts["x.y"]\n', true],
  ])('in %j is guarded: %s', (text, isGuarded) => {
    expect(around(text).isGuarded).toBe(isGuarded);
  });

  it('goes on after a bracket that is never closed', () => {
    expect(around('a = [1,\ntry:\n    s["x.y"]\nexcept KeyError:\n    pass\n').attempts).toHaveLength(1);
  });
});

it.each([
  ['s["x.y"](a, "b")\n', true],
  ['s["x.y"](a, "b\n', false],
  ['s["x.y"](a, "b\n)\n', false],
  ['s["x.y"](a, [b\nreturn\n', false],
])('knows the arguments in %j: %s', (text, isKnown) => {
  expect(read(text).lookups[0].call !== undefined).toBe(isKnown);
});

it('finds the syntax of Python 2 alone', () => {
  const kindsIn = (text) => read(text).oldSyntax.map(({ kind }) => kind);
  expect(kindsIn('print "a"\nexec b\nraise A, ur"c"\nd = 0755 <> 1L + `e`\n')).toEqual(
    'print exec raise-comma ur octal not-equal long backticks'.split(' '),
  );
  expect(kindsIn('print("a")\nprint = 00\nprint not in b\nraise A(b, c)\nd = 0o755, 0.755, 1e-07\n')).toEqual([]);
});

it.each(['(', '[f"{', 'f"{', 'if a:\n '])('reads %j repeated without running out of stack', (piece) => {
  const text = Array.from({ length: 1200 }, (_, depth) => piece + (piece.includes('\n') ? ' '.repeat(depth) : ''));
  expect(read(text.join('').repeat(piece.includes('\n') ? 1 : 50)).limit).toBeUndefined();
});

it('places comments and strings alike with either line ending', () => {
  for (const lineBreak of ['\n', '\r\n']) {
    const text = `a = "#b" # c${lineBreak}d = 'e\\${lineBreak}f'${lineBreak}`;
    const { comments, strings } = tokenize(text);
    expect([...comments, ...strings].map(({ start, end }) => text.slice(start, end))).toEqual([
      '# c',
      '"#b"',
      `'e\\${lineBreak}f'`,
    ]);
  }
});
