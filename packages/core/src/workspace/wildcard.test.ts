import { expect, it } from 'vitest';
import { matchesParts, matchesWildcard } from './wildcard.ts';

it.each([
  ['a.conf', '*.conf', true],
  ['a.CONF', '*.conf', false],
  ['a.conf.bak', '*.conf', false],
  ['ab', 'a?', true],
  ['a1', 'a[0-9]', true],
  ['a1', 'a[!0-9]', false],
  ['a]', 'a[]]', true],
  ['a[', 'a[', true],
  ['{a,b}', '{a,b}', true],
  ['', '**', true],
  ['a'.repeat(200), `${'*a'.repeat(50)}b`, false],
])('matches %j against %j as fnmatch does', (text, pattern, matches) => {
  expect(matchesWildcard(text, pattern)).toBe(matches);
});

it.each([
  ['/srv/files/a.conf', ['', '/files/', '.conf'], true],
  ['aba', ['ab', 'ba'], false],
  ['a', ['a'], true],
  ['ab', ['a'], false],
])('finds in %j the parts %j', (text, parts, matches) => {
  expect(matchesParts(text, parts)).toBe(matches);
});
