import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { loadSetting } from '../derivation/settings.ts';
import { GrantTable, holdingOf } from './grant-table.ts';
import { Matchers } from './matchers.ts';
import { Nodegroups } from './nodegroups.ts';
import { targetingOf } from './traits.ts';

const GROUPS = {
  webs: 'web* or L@db1',
  listed: ['web1', 'db1'],
  nested: 'N@webs and not N@listed',
  pattern: 'db[0-9]',
  loop: 'web1 or N@loop',
  ...Object.fromEntries(Array.from({ length: 40 }, (_, n) => [`double${n}`, `N@double${n + 1} or N@double${n + 1}`])),
};

/** True, false, or 'unknown'. */
function verdict(matcher, target, id, { version = '3006.8', onWindows = false } = {}) {
  const targeting = targetingOf(version);
  const nodegroups = new Nodegroups(loadSetting(JSON.stringify(GROUPS), 'salt'), targeting);
  const grant = {
    kind: 'state',
    name: 'a',
    condition: new Matchers(targeting, nodegroups, true).condition(target, matcher),
  };
  const held = holdingOf([grant], new GrantTable([grant]).classOf(id, onWindows));
  return typeof held.verdict === 'string' ? 'unknown' : held.verdict;
}

it.each([
  ['glob', 'web[1-3].*', 'web2.lab', true],
  ['glob', 'web[!1-3]', 'web2', false],
  ['glob', 'web[', 'web[', true],
  ['glob', 'WEB*', 'web1', false],
  ['pcre', 'web', 'web1.lab', true],
  ['pcre', 'lab', 'web1.lab', false],
  ['pcre', '(?i)WEB\\d\\Z', 'web1', true],
  ['pcre', '^(?!db)(?P<role>\\w+?)\\d{,2}$', 'web12', true],
  ['pcre', 'db|web', 'web1', true],
  ['pcre', '(w)\\1', 'ww', 'unknown'],
  ['pcre', 'web(', 'web', 'unknown'],
  ['list', 'web1,web2', 'web2', true],
  ['list', 'web1, web2', 'web2', false],
  ['compound', 'db* or web* and *.lab', 'db1', true],
  ['compound', '( db* or web* ) and *.lab', 'db1', false],
  ['compound', 'web* not web1', 'web2', true],
  ['compound', '(web* or db*)', 'web1', false],
  ['compound', 'web* db*', 'web1', false],
  ['compound', 'web* and G@os:Debian', 'web1', 'unknown'],
  ['compound', 'web* and G@os:Debian', 'db1', false],
  ['compound', 'web* or I@role:web', 'web1', true],
  ['compound', 'G@id:WEB*', 'web1', true],
  ['compound', 'G|@id|web*', 'web1', true],
  ['compound', 'P;@id;db', 'web1', false],
  ['compound', 'G|@id:web*', 'web1', 'unknown'],
  ['compound', 'N@webs and not db*', 'web1', true],
  ['nodegroup', 'listed', 'db1', true],
  ['nodegroup', 'nested', 'web1', false],
  ['nodegroup', 'nested', 'web2', true],
  ['nodegroup', 'pattern', 'db12', true],
  ['nodegroup', 'loop', 'web1', false],
  ['nodegroup', 'double0', 'web1', 'unknown'],
  ['ipcidr', '10.0.0.0/8', 'web1', 'unknown'],
])('%s %s on %s is %s', (matcher, target, id, expected) => {
  expect(verdict(matcher, target, id)).toBe(expected);
});

it.each([
  [undefined, 'web* or db*', '2014.1.13', '2014.7.0'],
  ['compound', 'not db*', '2015.5.10', '2015.8.0'],
  ['nodegroup', 'listed', '2016.3.8', '2016.11.0'],
  ['compound', 'N@webs', '2018.3.5', '2019.2.0'],
  ['compound', 'M@web1', '3007.14', '3008.0'],
])('%s %s fails on %s and matches on %s', (matcher, target, ...versions) => {
  expect(versions.map((version) => verdict(matcher, target, 'web1', { version }))).toEqual([false, true]);
});

it('ignores case in the globs of a minion on Windows', () => {
  expect(verdict('glob', 'web1', 'WEB1', { onWindows: true })).toBe(true);
});

describe('a pattern that makes other engines backtrack without end', () => {
  it.each([
    ['pcre', '(a+)+$'],
    ['pcre', '(a|aa|a?)*$'],
    ['pcre', '((((a*)*)*){9999999})*$'],
    ['pcre', `${'.*a'.repeat(30)}$`],
    ['pcre', `${'(a|a)'.repeat(40)}$`],
    ['glob', '*a'.repeat(40)],
  ])('%s %s is decided', (matcher, target) => {
    expect([60, 200].map((length) => verdict(matcher, target, `${'a'.repeat(length)}!`))).toEqual([false, false]);
    expect(verdict(matcher, target, 'a'.repeat(40))).toBe(true);
  });
});

it("agrees with JavaScript's engine on the syntax that both share", () => {
  const piece = fc.constantFrom(
    'a',
    'b?',
    '.',
    '[ab]+',
    '\\d*',
    '(a|b1)*',
    '(?:a*b?)+',
    '(?!b)',
    '(?<=a)',
    'a{2,3}',
    '$',
    '|',
  );
  const ids = fc.string({ unit: fc.constantFrom('a', 'b', '1'), maxLength: 8 });
  fc.assert(
    fc.property(fc.array(piece, { minLength: 1, maxLength: 5 }), ids, (pieces, id) => {
      expect(verdict('pcre', pieces.join(''), id)).toBe(new RegExp(pieces.join(''), 'y').test(id));
    }),
    { numRuns: 500 },
  );
});
