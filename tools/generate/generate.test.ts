import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { generate } from './generate.ts';

const folder = mkdtempSync(join(tmpdir(), 'salt-lint-generate-'));
const salt = join(folder, 'salt');
const commits = {};
let curated;
let tables;

function git(repository, ...args) {
  const settings = ['user.name=Test', 'user.email=test@example.com', 'commit.gpgSign=false', 'tag.gpgSign=false'];
  const options = settings.flatMap((setting) => ['-c', setting]);
  return execFileSync('git', ['-C', repository, ...options, ...args], { encoding: 'utf8' }).trim();
}

function init(repository) {
  git(folder, 'init', '--quiet', repository);
  return repository;
}

/** A null text deletes the file. */
function commit(repository, subject, files, ...tags) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(repository, path)), { recursive: true });
    if (text === null) rmSync(join(repository, path));
    else writeFileSync(join(repository, path), text);
  }
  git(repository, 'add', '--all');
  git(repository, 'commit', '--quiet', '--allow-empty', '--message', subject);
  for (const tag of tags) git(repository, 'tag', '--message', tag, tag);
  return git(repository, 'rev-parse', 'HEAD');
}

function run(...args) {
  const main = fileURLToPath(new URL('main.ts', import.meta.url));
  return spawnSync(process.execPath, ['--import', 'tsx', main, ...args], { encoding: 'utf8' });
}

const oldDriver = `
def get_configured_provider():
    return config.is_provider_configured(__opts__, 'acme', ('user', 'key'))
def create(vm_):
    return vm_['name'], vm_['colour']
`;
const newDriver = `
import salt.utils.aws
__virtualname__ = 'acmecloud'
def get_configured_provider():
    return config.is_provider_configured(__opts__, 'acmecloud', ('token',), aliases=('acme',))
def create(vm_):
    config.is_profile_configured(__opts__, 'acmecloud', 'web')
    return config.get_cloud_config_value('colour', vm_, __opts__)
`;
const newConfig = `
VALID_OPTS = freeze({'id': str, 'either': int})
DEFAULT_MINION_OPTS = freeze({'id': ''})
DEFAULT_CLOUD_OPTS = freeze({'keysize': 4096})
def is_profile_configured(opts, provider, name):
    non_image_drivers = []
    non_size_drivers = ['acmecloud']
`;

beforeAll(() => {
  init(salt);
  commit(salt, 'Start', { 'salt/config.py': "DEFAULT_MASTER_OPTS = {'port': 1}" }, 'v0.14.0', 'v0.15.0', 'v0.15.90');
  const cloud = {
    'salt/cloud/clouds/__init__.py': '',
    'salt/cloud/clouds/acme.py': oldDriver,
    'salt/cloud/deploy/Old.sh': '',
    'salt/utils/aws.py': "def sign(provider):\n    return provider['role']",
    'salt/utils/cloud.py': "def deploy(vm_, opts):\n    return vm_['script'], opts['sync']",
  };
  commit(salt, 'Add cloud', cloud, 'v2014.1', 'v2014.1.0rc1', 'v2014.1.0', 'v2014.1.0.2', 'v2014.1.0.3', 'v3000_docs');
  commits.untagged = commit(salt, 'Rename the driver', {
    'doc/ref/configuration/minion.rst': '.. conf_minion:: beacons\n\n``mine``\n--------\n\n``prose``\n',
    'salt/cloud/clouds/acme.py': null,
    'salt/cloud/clouds/acmepy.py': newDriver,
    'salt/config.py': null,
    'salt/config/__init__.py': newConfig,
    'salt/sdb/env.py': '',
    'salt/sdb/safe_db.py': "__virtualname__ = 'safe'",
  });
  commit(salt, 'Release v3006.0rc1', {}, 'v3006');
  commits.titled = commit(salt, 'Release v3006.0', { 'salt/cloud/deploy/Old.sh': null });
  commit(salt, 'Release v3008.0', {});
  commits.tagged = commit(salt, 'Remove the driver', { 'salt/cloud/clouds/acmepy.py': null });
  git(salt, 'tag', 'v3008.0');

  curated = {
    oldest: '0.15.0',
    irregularTags: [
      { version: '0.15.90', released: false },
      { version: '2014.1.0.2', released: true },
    ],
    standIns: [
      { version: '3005', commit: commits.untagged },
      { version: '3006.0', commit: commits.untagged },
      { version: '3006.1', commit: '0'.repeat(40) },
    ],
    profileRules: [{ driver: 'acmecloud', releases: '>=3006.1', keys: [{ key: 'image', unless: ['clone'] }] }],
    internalNames: ['name'],
    structuralOptions: { vm: ['extends'], global: [] },
  };
  tables = Object.fromEntries([...generate([salt], curated)].map(([file, text]) => [file, JSON.parse(text)]));
});

afterAll(() => {
  rmSync(folder, { recursive: true, force: true });
});

describe('generate', () => {
  it('finds releases by tag, then by subject, then by stand-in', () => {
    const { $generated, versions, sources } = tables['releases.json'];
    expect(versions).toEqual(['0.15.0', '2014.1.0', '2014.1.0.2', '3005', '3006.0', '3006.1', '3008.0']);
    expect(sources.slice(3)).toEqual([
      { version: '3005', commit: commits.untagged, standIn: 'curated-commit' },
      { version: '3006.0', commit: commits.titled },
      { version: '3006.1', commit: commits.titled, standIn: 'previous-release' },
      { version: '3008.0', commit: commits.tagged },
    ]);
    expect($generated).toEqual({ by: 'tools/generate/main.ts', release: '3008.0', commit: commits.tagged });
  });

  it('follows a driver through a rename to its removal', () => {
    const { names, files } = tables['driver-index.json'];
    expect(names).toEqual({
      acme: { releases: '>=2014.1.0 <3008.0', lastVersion: '3006.1', aliasOf: { '>=3005 <3008.0': 'acmecloud' } },
      acmecloud: { releases: '>=3005 <3008.0', lastVersion: '3006.1' },
    });
    expect(files).toEqual({ acme: 'acme', acmepy: 'acmecloud' });
  });

  it('gives a driver its required keys, its options and those of the helpers it imports', () => {
    const { acme, acmecloud } = tables['drivers.json'];
    const all = '>=3005 <3008.0';
    expect(Object.keys(acme.options)).toEqual(['colour', 'key', 'user']);
    expect(acmecloud).toEqual({
      providerKeys: { [all]: [['token']] },
      profileKeys: { '>=3005 <3006.1': [{ key: 'image' }], '>=3006.1 <3008.0': [{ key: 'image', unless: ['clone'] }] },
      options: { clone: '>=3006.1 <3008.0', colour: all, image: all, role: all, token: all },
      global: { colour: all },
      globalOnly: {},
    });
  });

  it('collects shared options, scripts and configuration names', () => {
    const { shared, scripts, sdbDrivers } = tables['cloud.json'];
    expect(Object.keys(shared.options)).toEqual(['extends', 'keysize', 'script', 'sync']);
    expect(Object.keys(shared.globalOnly)).toEqual(['keysize', 'sync']);
    expect(Object.keys(sdbDrivers)).toEqual(['env', 'safe']);
    expect(scripts).toEqual({ 'Old.sh': '>=2014.1.0 <3006.0' });
    expect(tables['config-names.json']).toMatchObject({
      minion: ['beacons', 'either', 'id', 'mine'],
      master: ['either', 'port'],
    });
  });

  it('gives the same text from a bare clone, or with a repository that adds nothing', () => {
    git(folder, 'clone', '--quiet', '--bare', salt, 'bare.git');
    const empty = init(join(folder, 'empty'));
    expect(generate([empty, join(folder, 'bare.git')], curated)).toEqual(generate([salt], curated));
  });

  it('says what is wrong with an argument', () => {
    const other = init(join(folder, 'other'));
    expect(() => generate([join(folder, 'absent')], curated)).toThrow('is not a folder');
    expect(() => generate([folder], curated)).toThrow('is not a git repository');
    expect(() => generate([other], curated)).toThrow('found no Salt release');
    commit(other, 'Start', { 'README.md': '' }, 'v3006.0');
    expect(() => generate([other], curated)).toThrow("is this Salt's repository?");
  });
});

describe('the command', () => {
  it('writes every file', () => {
    expect(run(salt, '--out', join(folder, 'out')).status).toBe(0);
    expect(readdirSync(join(folder, 'out')).sort()).toEqual(Object.keys(tables).sort());
  });

  it('keeps the data when the clones lack a release that it has', () => {
    const path = join(mkdtempSync(join(folder, 'out-')), 'releases.json');
    // No clone here has 3007.1, and 3005.5 would take the facts of the release before.
    const sources = ['3005.5', '3006.0', '3007.1'].map((version) => ({ version, commit: commits.titled }));
    writeFileSync(path, JSON.stringify({ sources }));
    expect(run(salt, '--out', dirname(path))).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('these clones lack: 3005.5, 3007.1.'),
    });
    expect(readdirSync(dirname(path))).toEqual(['releases.json']);
  });

  it('fails with a message and no stack', () => {
    const absent = join(folder, 'absent');
    expect(run(absent)).toMatchObject({ status: 1, stderr: `error: "${absent}" is not a folder\n` });
  });
});
