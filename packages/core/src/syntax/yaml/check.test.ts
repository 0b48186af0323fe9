import { expect, it } from 'vitest';
import { SourceFile } from '../../source/source-file.ts';
import { checkYaml } from './check.ts';
import { loadYaml } from './load.ts';

const faultsOf = (read, text) => {
  const source = new SourceFile('/a.sls', text);
  const { error, duplicates, tab } = read({ text, gaps: [], span: (start, end) => source.span(start, end) }, 'salt');
  return [error?.message, duplicates.length, tab?.start];
};

it.each([
  ['a: 1\nb: [c, {d: e}]\n', false],
  ['# nothing\n', false],
  ['a: &x 1\nb: *x\n', false],
  ['a:\n  - b: 1\n    "b": 2\n', true],
  ['yes: 1\nTrue: 2\n', true],
  ['1: a\n01: b\n', true],
  ['a: *nowhere\n', true],
  ['a: =\n', true],
  ["a: '='\n", false],
  ['a: 1\nb: 2\nb: 3\n', true],
  ['b: 1\na: 2\nb: 3\n', true],
  ['<<: 1\n', true],
  ['a:\t1\n', true],
  ['a: b: c\n', true],
])('finds in %j what loading finds', (text, isFaulty) => {
  expect(faultsOf(checkYaml, text)).toEqual(faultsOf(loadYaml, text));
  expect(faultsOf(checkYaml, text).some(Boolean)).toBe(isFaulty);
});

it('does not pass a text that is past a limit', () => {
  expect(faultsOf(checkYaml, `a: [${'1,'.repeat(600_000)}]\n`)[0]).toBe('it has more than 500,000 keys and values');
});
