import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { generate } from './generate.ts';

const salt = mkdtempSync(join(tmpdir(), 'salt-lint-modules-'));
let tables;

function git(...args) {
  const settings = ['user.name=Test', 'user.email=test@example.com', 'commit.gpgSign=false'].flatMap((s) => ['-c', s]);
  return execFileSync('git', ['-C', salt, ...settings, ...args], { encoding: 'utf8' }).trim();
}

/** A null text deletes the file. */
function release(version, files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(salt, path)), { recursive: true });
    if (text === null) rmSync(join(salt, path));
    else writeFileSync(join(salt, path), text);
  }
  git('add', '--all');
  git('commit', '--quiet', '--message', version);
  return { version, commit: git('rev-parse', 'HEAD') };
}

const kettleState = (signature) => `
"""
def documented(): pass
"""
__virtualname__ = 'kettle'
__func_alias__ = {'set_': 'set'}
def __virtual__():
    return __virtualname__ if 'tap.fill' in __salt__ else False
def set_(${signature}):
    return kwargs.get('colour')
boil = salt.utils.functools.alias_function(set_, 'boil')
`;

beforeAll(() => {
  git('init', '--quiet');
  const releases = [
    release('3000', {
      'salt/config/__init__.py': "DEFAULT_MASTER_OPTS = freeze({'old': 1, 'wait': 5, 'nested': {'inner': 1}})",
      'salt/states/kettle_mod.py': kettleState('name, litres=(1, 2), **kwargs'),
      'salt/modules/tap.py': 'def fill(): pass\n',
      'salt/modules/maker.py': 'for name in NAMES:\n    globals()[name] = make(name)\n',
      'salt/utils/__init__.py': 'def which(name):\n    return salt.utils.path.which(name)\n',
    }),
    release('3001', {
      'CHANGELOG.md': '### Added\n- a (#1)\n\nFixed\n-----\n- b (#2, #3)\n- c [#4](link)\n',
      'salt/config/__init__.py': "DEFAULT_MASTER_OPTS = {'wait': 9, 'nested': {}}",
      'salt/states/kettle_mod.py': kettleState('name, **kwargs'),
      'salt/modules/tap.py': null,
      'salt/utils/__init__.py': '',
    }),
  ];
  tables = Object.fromEntries(Array.from(generate([salt], releases), ([file, text]) => [file, JSON.parse(text)]));
});

afterAll(() => rmSync(salt, { recursive: true }));

it('records modules as the loader names them', () => {
  const signature = { '*': '** colour name', '<3001': 'litres' };
  expect(tables['modules.json'].states).toEqual({
    kettle: {
      releases: '*',
      functions: { '*': 'boil set' },
      arguments: { boil: signature, set: signature },
      stranded: { '>=3001': 'tap.fill' },
    },
  });
  expect(tables['modules.json'].modules).toMatchObject({ tap: { releases: '<3001' }, maker: { open: '*' } });
});

it('records imports, options and fixes', () => {
  expect(tables['imports.json']).toMatchObject({
    packages: { 'salt.modules': { '*': 'maker', '<3001': 'tap' } },
    lostMembers: { 'salt.utils': { '<3001': 'which' } },
    movedUtilities: { which: 'salt.utils.path.which' },
  });
  expect(tables['daemon-options.json'].master).toEqual({ '*': 'nested wait', '<3001': 'old' });
  expect(tables['daemon-options.json'].defaults.master).toEqual({ wait: { '<3001': '5', '>=3001': '9' } });
  expect(tables['fixed-issues.json'].fixed).toEqual({ '>=3001': '2 3 4' });
});

it('refuses a table of options that it can no longer read', () => {
  const releases = [
    release('3002', { 'salt/config/__init__.py': "DEFAULT_MASTER_OPTS = {'wait': 9}" }),
    release('3003', { 'salt/config/__init__.py': 'from .master import DEFAULT_MASTER_OPTS' }),
  ];
  expect(() => generate([salt], releases)).toThrow('found no master options in salt/config/__init__.py of 3003');
});

it('takes the releases from the folder that it writes to', () => {
  const main = fileURLToPath(new URL('main.ts', import.meta.url));
  const out = join(salt, 'out');
  const run = () => spawnSync(process.execPath, ['--import', 'tsx', main, salt, '--out', out], { encoding: 'utf8' });
  expect(run()).toMatchObject({ status: 1, stderr: expect.stringContaining('run "npm run generate" first') });

  const only = release('3004', { 'salt/modules/cup.py': 'def fill(): pass\n' });
  mkdirSync(out);
  writeFileSync(join(out, 'releases.json'), JSON.stringify({ sources: [only] }));
  expect(run().status).toBe(0);
  expect(JSON.parse(readFileSync(join(out, 'modules.json'), 'utf8')).modules.cup.releases).toBe('*');
});

it('names a commit that no repository holds', () => {
  expect(() => generate([salt], [{ version: '3002', commit: 'f'.repeat(40) }])).toThrow('the commit of 3002');
});
