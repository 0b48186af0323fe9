import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { eventually, startServer } from '../support/lsp-client.ts';
import {
  BAD_STATE,
  CLOUD,
  expectRules,
  GOOD_STATE,
  PYTHON_2_STATE,
  REMOVED_METHOD,
  UNKNOWN_FUNCTION,
} from './fixtures.ts';

const announce = (client, settings) => client.notify('workspace/didChangeConfiguration', { settings });
const statusOf = (client, path) => client.request('saltLint/status', { uri: client.uri(path) });

describe('settings', () => {
  it('come from the command line, then the initialization options, then what the client announces', async () => {
    const options = { args: ['--salt-version', '2019.2', '--python', '3'], settings: { saltLint: { python: 2 } } };
    const client = await startServer({ 'a.sls': PYTHON_2_STATE }, options);
    await client.open('a.sls');
    await expectRules(client, 'a.sls', []);
    await announce(client, { saltLint: { python: '3' }, python: { ofAnotherServer: true } });
    await expectRules(client, 'a.sls', [REMOVED_METHOD]);
    expect(await statusOf(client, 'a.sls')).toMatchObject({ releases: ['2019.2.8'], source: 'setting' });
    expect(client.messages).toEqual([]);
  });

  it('are asked for each folder, as folders come and settings change', async () => {
    const capabilities = {
      workspace: { configuration: true, workspaceFolders: true, didChangeConfiguration: { dynamicRegistration: true } },
    };
    const versions = { old: '2016.11', new: '3006', inner: '3007' };
    const configuration = (uri) => ({ saltVersion: versions[uri?.split('/').at(-1)] ?? '' });
    const paths = ['old/a.sls', 'new/a.sls', 'old/inner/a.sls'];
    const files = Object.fromEntries(paths.map((path) => [path, PYTHON_2_STATE]));
    const client = await startServer(files, { capabilities, configuration, folders: ['old', 'new'] });
    for (const path of paths) await client.open(path);
    await expectRules(client, 'new/a.sls', [REMOVED_METHOD]);
    for (const path of ['old/a.sls', 'old/inner/a.sls']) await expectRules(client, path, []);
    expect(client.sent('client/registerCapability')).toMatchObject([
      { registrations: [{ method: 'workspace/didChangeConfiguration' }] },
    ]);

    const event = { added: [client.folder('old/inner')], removed: [] };
    await client.notify('workspace/didChangeWorkspaceFolders', { event });
    await expectRules(client, 'old/inner/a.sls', [REMOVED_METHOD]);
    versions.new = '2016.3';
    await announce(client, null);
    await expectRules(client, 'new/a.sls', []);
  });

  it('are named once where they are wrong, and the rest still hold', async () => {
    const settings = {
      saltVersion: '9',
      upgradeTarget: 3006.1,
      python: 4,
      shellcheck: { enable: 'no' },
      saltVerson: '',
    };
    const client = await startServer({ 'a.sls': BAD_STATE }, { settings: { ...settings, trace: { server: 'off' } } });
    await client.open('a.sls');
    await announce(client, settings);
    await statusOf(client, 'a.sls');
    await expectRules(client, 'a.sls', [UNKNOWN_FUNCTION]);
    expect(client.messages).toEqual([
      expect.stringMatching(/saltLint\.saltVersion is ignored: "9" is not a Salt release/),
      expect.stringMatching(/saltLint\.upgradeTarget is ignored: it must be a string/),
      expect.stringMatching(/saltLint\.python is ignored/),
      expect.stringMatching(/saltLint\.shellcheck\.enable is ignored: it must be true or false/),
      expect.stringMatching(/unknown setting "saltVerson"; did you mean "saltVersion"/),
    ]);
  });

  it('may name a configuration file, which is awaited if it is missing', async () => {
    const client = await startServer({ 'a.sls': PYTHON_2_STATE }, { settings: { configurationFile: './lint.yaml' } });
    await client.open('a.sls');
    await expectRules(client, 'a.sls', []);
    expect(client.messages).toEqual([
      expect.stringMatching(/configurationFile names .*lint\.yaml, which does not exist/),
    ]);
    writeFileSync(join(client.root, 'lint.yaml'), 'salt_version: 3006.9\n');
    await expectRules(client, 'a.sls', [REMOVED_METHOD]);
    expect(await statusOf(client, 'a.sls')).toEqual({
      releases: ['3006.9'],
      source: 'configuration',
      configurationFile: join(client.root, 'lint.yaml'),
      kind: 'state',
    });
  });
});

describe('an upgrade target', () => {
  it('adds what the move would bring, marked as such', async () => {
    const files = { 'a.sls': BAD_STATE + PYTHON_2_STATE, '.salt-lint': 'salt_version: 2016.11\n' };
    const client = await startServer(files, { settings: { upgradeTarget: '3006.9' } });
    await client.open('a.sls');
    expect(await client.diagnostics('a.sls')).toMatchObject([
      { code: UNKNOWN_FUNCTION, source: 'salt-lint' },
      { code: REMOVED_METHOD, source: 'salt-lint upgrade', message: expect.stringMatching(/^Upgrade to 3006\.9: /) },
    ]);
    await announce(client, { saltLint: { upgradeTarget: '' } });
    await expectRules(client, 'a.sls', [UNKNOWN_FUNCTION]);
  });

  it('asks for the present release where none is named', async () => {
    const client = await startServer({ 'a.sls': BAD_STATE }, { settings: { upgradeTarget: '3007' } });
    await client.open('a.sls');
    await expectRules(client, 'a.sls', [UNKNOWN_FUNCTION]);
    await eventually(() =>
      expect(client.messages).toEqual([expect.stringContaining('needs the release that you have')]),
    );
  });
});

describe("the editor's questions", () => {
  it('tell what each file is taken for, open or not', async () => {
    const kinds = {
      'etc/cloud': ['log_level: info\n', 'cloud-config'],
      'etc/cloud.providers': [CLOUD['cloud.providers'], 'cloud-providers'],
      'etc/cloud.profiles.d/web.conf': [CLOUD['cloud.profiles'], 'cloud-profiles'],
      'etc/cloud.maps.d/site.map': ['web: [web1]\n', 'cloud-map'],
      'etc/cloud.deploy.d/a.sh': ['#!/bin/sh\n', 'deploy-script'],
      'etc/minion.d/id.conf': ['master: salt\n', 'minion-config'],
      'etc/master.d/a.conf': ['auto_accept: False\n', 'master-config'],
      'bootstrap-salt.sh': ['#!/bin/sh\n', 'bootstrap-script'],
      'salt/top.sls': ['base: {}\n', 'top'],
      'salt/web.sls': [`{% import "map.jinja" as map %}\n${GOOD_STATE}`, 'state'],
      'salt/map.jinja': ['{% set a = 1 %}\n', 'template'],
      'salt/_modules/mine.py': ['def a():\n    pass\n', 'custom-module'],
      'pillar/web.sls': ['a: 1\n', 'pillar'],
      'nginx/site.conf': ['server { listen 80; }\n', undefined],
      'app.js.map': ['{"version": 3}\n', undefined],
    };
    const client = await startServer(Object.fromEntries(Object.entries(kinds).map(([path, [text]]) => [path, text])));
    for (const [path, [, kind]] of Object.entries(kinds)) expect((await statusOf(client, path)).kind, path).toBe(kind);
    const { releases, ...rest } = await statusOf(client, 'missing.sls');
    expect(releases.length).toBeGreaterThan(1);
    expect(rest).toEqual({ source: 'default' });
  });

  it('list the releases, newest first', async () => {
    const { lines, releases } = await (await startServer()).request('saltLint/releases');
    expect(lines.join(' ')).toMatch(/3007 3006 .* 2019\.2 2018\.3 /);
    expect(releases.join(' ')).toContain('3006.10 3006.9');
  });
});
