import { lint } from '@salt-lint/core';
import { requestFor } from '@salt-lint/core/testing';
import { rules } from '@salt-lint/rules';
import { describe, expect, it } from 'vitest';
import { makeTree, saltLintJson } from './support/command.ts';

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const lines = (count, make) => times(count, (index) => `${make(index)}\n`).join('');

const SMALL_HEAP = { env: { NODE_OPTIONS: '--max-old-space-size=512' } };
const OTHERS = {
  'salt/top.sls': "base:\n  '*': [big, other]\n",
  'salt/big.sls': 'a: test.nop\n',
  'salt/other.sls': 'b:\n  pkg.instaled: []\n',
  'cloud.providers': 'metal:\n  driver: saltify\n',
  'cloud.profiles': 'web:\n  provider: metal\n  script: own\n',
  'cloud.deploy.d/own.sh': '#!/bin/sh\ntrue\n',
};
const state = (text) => ({ 'salt/big.sls': text });
const script = (text) => ({ 'cloud.deploy.d/own.sh': `#!/bin/sh\n${text}\n` });

describe('past a limit', () => {
  it.each([
    ['larger than 8 MB', () => state(`# ${'a'.repeat(9_000_000)}\n`)],
    ['more than 250,000 Jinja tokens', () => state(`{% set a = [${'1,'.repeat(2_000_000)}] %}`)],
    [
      'more than 250,000 Jinja tokens',
      () => ({
        ...state('/a:\n  file.managed:\n    - source: salt://a.conf\n    - template: jinja\n'),
        'salt/a.conf': '{{ a }}\n'.repeat(130_000),
      }),
    ],
    ['more than 100 levels', () => state('{% if a %}'.repeat(20_000))],
    ['more than 1 million characters', () => ({ 'salt/_modules/big.py': 'a = 1\n'.repeat(200_000) })],
    ['nested more than 200 levels', () => state(`a: ${'['.repeat(100_000)}`)],
    [
      'nested more than 200 levels deep',
      () => state(`a0: &a0 x\n${lines(300, (n) => `a${n + 1}: &a${n + 1} [*a${n}]`)}`),
    ],
    ['more than 500,000 keys and values', () => state(`a: [${'1,'.repeat(2_000_000)}]\n`)],
    ['more than 500,000 keys and values', () => state(lines(260_000, (n) => `a${n}: 1`))],
    ['more than 2,500,000 keys and values', () => ({ 'cloud.profiles': lines(700_000, (n) => `a${n}: {b: 1}`) })],
    ['more than 1 million tokens', () => state(`a: [${','.repeat(1_100_000)}]\n`)],
    [
      'more than 5 million values',
      () => state(`a0: &a0 x\n${lines(30, (n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]`)}`),
    ],
    [
      'more than 12 million steps',
      () => state('{% for a in range(9999) %}{% for b in range(9999) %}{% endfor %}{% endfor %}'),
    ],
    ['more than 2 million items', () => state('{{ [1] * 3000000 }}')],
    ['more than 16 million characters', () => state("a: [{{ '1,' * 15000000 }}]\n")],
    ['more than 1024 bits', () => state('{{ 9 ** 999 }}')],
    ['more than 200 calls deep', () => state('{% macro m() %}{{ m() }}{% endmacro %}{{ m() }}')],
    ['more than 1 million characters', () => script('true\n'.repeat(200_000))],
    ['nested too deeply', () => script(`echo ${'$('.repeat(5000)}a${')'.repeat(5000)}`)],
    [
      'more than 200 files deep',
      () => ({
        'cloud.profiles': 'include: more/0.conf\n',
        ...Object.fromEntries(times(210, (n) => [`more/${n}.conf`, `include: ${n + 1}.conf\n`])),
      }),
    ],
    [
      'more than 100 profiles',
      () => ({
        'cloud.profiles': `p0:\n  provider: metal\n${lines(300, (n) => `p${n + 1}: {extends: p${n}, k${n}: 1}`)}`,
      }),
    ],
    [
      'more than 100 providers',
      () => ({
        'cloud.providers.d/chain.conf': lines(
          300,
          (n) => `p${n}: {driver: saltify, extends: '${n === 0 ? 'metal' : `p${n - 1}`}:saltify'}`,
        ),
      }),
    ],
  ])('says "%s" once, and checks the other files', (limit, files) => {
    const tree = makeTree({ ...OTHERS, ...files() });
    const { status, stderr, findings } = saltLintJson(['--salt-version', '3006'], tree, SMALL_HEAP);
    expect({ status, stderr }).toEqual({ status: 2, stderr: '' });
    expect(findings.filter(({ message }) => message.includes(limit))).toHaveLength(1);
    expect(findings).toContainEqual(
      expect.objectContaining({ file: 'salt/other.sls', rule: 'state/unknown-function' }),
    );
  });
});

it('leaves out the findings of one rule in one file past 25,000, and says so', () => {
  const { findings, notices } = lint({
    ...requestFor(rules, {
      files: { ...OTHERS, ...state(`a:\n  pkg.installed:\n    - pkgs:\n${'      - b \n'.repeat(26_000)}`) },
    }),
    saltVersion: '3006',
    selection: { only: ['201'] },
  });
  expect(findings).toHaveLength(25_000);
  expect(notices).toEqual(['rule 201 has more than 25,000 findings in salt/big.sls; the rest are left out']);
});

it('matches a pattern with many wildcards as it does one with few', () => {
  const files = { ...OTHERS, '.salt-lint': 'exclude_paths: ["**/s*l*t/{no,o}*h*r.@(sls|yml)"]\n' };
  const { filesChecked } = lint({ ...requestFor(rules, { files }), saltVersion: '3006' });
  expect(filesChecked).toContain('/tree/salt/big.sls');
  expect(lint(requestFor(rules, { files })).findings.map(({ rule }) => rule)).not.toContain('state/unknown-function');
});

it('refuses an exemption with more "**" than can be matched quickly', () => {
  const files = { ...OTHERS, '.salt-lint': `rules:\n  201:\n    ignore: "${'**/a/'.repeat(5)}b"\n` };
  expect(() => lint(requestFor(rules, { files }))).toThrow('a pattern may have "**" at most 4 times');
});

// With a pattern that backtracks, each of these would outlast any run of the tests.
describe('a run ends on', () => {
  it.each([
    [
      'many wildcards in .salt-lint',
      { '.salt-lint': `exclude_paths: ["${'*a'.repeat(20)}*b", "*(*(a))b"]\n`, [`salt/${'a'.repeat(80)}.sls`]: '' },
    ],
    ['many "**" in .gitignore', { '.gitignore': `${'**/a/'.repeat(20)}b\n`, [`salt/${'a/'.repeat(50)}c.sls`]: '' }],
    ['a long run of blanks beside a marker', { 'salt/big.sls': `# salt-patch: a${' '.repeat(1_000_000)}b\n` }],
    ['a long number in the name of a file', { [`cloud.profiles.d/a.bak${'1'.repeat(60)}x`]: 'a: 1\n' }],
    ['a long run of dashes in a broken template', { 'cloud.profiles': `{{ a }}: [\n# \n${'- '.repeat(200_000)}\n` }],
  ])('%s', (_, files) => {
    const { failures, findings } = lint({
      ...requestFor(rules, { files: { ...OTHERS, ...files } }),
      saltVersion: '3006',
    });
    expect(failures).toEqual([]);
    expect(findings.map(({ rule }) => rule)).toContain('state/unknown-function');
  });
});
