import { renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { makeTree, saltLint } from '../support/command.ts';
import { eventually, startServer } from '../support/lsp-client.ts';
import {
  BAD_STATE,
  CLOUD,
  expectRules,
  GOOD_STATE,
  ON_3006,
  PROVIDER,
  rangeOf,
  UNKNOWN_FUNCTION,
  UNKNOWN_PROVIDER,
} from './fixtures.ts';

const WATCHES = { workspace: { didChangeWatchedFiles: { dynamicRegistration: true } } };
const OTHER_PROVIDER = PROVIDER.replace('rack:', 'rick:');

describe.each([
  ['reported by the client', WATCHES],
  ['that no client reports', {}],
])('changes on disk %s', (_, capabilities) => {
  const start = async (files, path) => {
    const client = await startServer(files, { ...ON_3006, capabilities });
    await client.open(path);
    const at = (name) => join(client.root, name);
    const report = async (...names) => {
      const changes = names.map((name) => ({ uri: client.uri(name), type: 2 }));
      if (capabilities === WATCHES) await client.notify('workspace/didChangeWatchedFiles', { changes });
    };
    return { client, at, report };
  };

  it('count when a file is created or deleted', async () => {
    const { client, at, report } = await start(
      { 'salt/top.sls': '', 'salt/a.sls': 'include:\n  - .b\n' },
      'salt/a.sls',
    );
    await expectRules(client, 'salt/a.sls', ['state/missing-include']);
    const methods = client.sent('client/registerCapability').map(({ registrations }) => registrations[0].method);
    expect(methods).toEqual(capabilities === WATCHES ? ['workspace/didChangeWatchedFiles'] : []);
    writeFileSync(at('salt/b.sls'), GOOD_STATE);
    await report('salt/b.sls');
    await expectRules(client, 'salt/a.sls', []);
    rmSync(at('salt/b.sls'));
    await report('salt/b.sls');
    await expectRules(client, 'salt/a.sls', ['state/missing-include']);
  });

  it('count when a file is rewritten at the same size, or its folder is swapped', async () => {
    const files = { 'cloud.profiles': CLOUD['cloud.profiles'], 'cloud.providers.d/a.conf': PROVIDER };
    const { client, at, report } = await start(files, 'cloud.profiles');
    await expectRules(client, 'cloud.profiles', []);
    writeFileSync(at('cloud.providers.d/a.conf'), OTHER_PROVIDER);
    await report('cloud.providers.d/a.conf');
    await expectRules(client, 'cloud.profiles', [UNKNOWN_PROVIDER]);
    rmSync(at('cloud.providers.d'), { recursive: true });
    renameSync(join(makeTree({ 'new/a.conf': PROVIDER }), 'new'), at('cloud.providers.d'));
    await report('cloud.providers.d');
    await expectRules(client, 'cloud.profiles', []);
  });

  it('count when .salt-lint comes, and when it takes a file in again', async () => {
    const { client, at, report } = await start({ 'a.sls': BAD_STATE }, 'a.sls');
    await expectRules(client, 'a.sls', [UNKNOWN_FUNCTION]);
    for (const [text, rules] of [
      ['exclude_paths: [a.sls]\n', []],
      ['exclude_paths: []\n', [UNKNOWN_FUNCTION]],
    ]) {
      writeFileSync(at('.salt-lint'), text);
      await report('.salt-lint');
      await expectRules(client, 'a.sls', rules);
    }
  });
});

it('follows files outside the folders that the client watches', async () => {
  const files = { 'cloud.profiles.d/web.conf': CLOUD['cloud.profiles'], 'cloud.providers': PROVIDER };
  const client = await startServer(files, { ...ON_3006, capabilities: WATCHES, folders: ['cloud.profiles.d'] });
  await client.open('cloud.profiles.d/web.conf');
  await expectRules(client, 'cloud.profiles.d/web.conf', []);
  for (const [text, rules] of [
    [OTHER_PROVIDER, [UNKNOWN_PROVIDER]],
    [PROVIDER, []],
  ]) {
    writeFileSync(join(client.root, 'cloud.providers'), text);
    await expectRules(client, 'cloud.profiles.d/web.conf', rules);
  }
});

it('leaves out what the baseline holds, once that is written', async () => {
  const client = await startServer({ 'a.sls': BAD_STATE });
  await client.open('a.sls');
  await expectRules(client, 'a.sls', [UNKNOWN_FUNCTION]);
  writeFileSync(join(client.root, '.salt-lint'), 'baseline: known.json\n');
  await eventually(() => expect(client.messages).toEqual([expect.stringContaining('known.json')]));
  expect(saltLint(['--write-baseline'], client.root).status).toBe(0);
  await client.change('a.sls', `${BAD_STATE.replace('nginx', 'vim').replace('instaled', 'lates')}${BAD_STATE}`);
  expect(await expectRules(client, 'a.sls', [UNKNOWN_FUNCTION])).toMatchObject([{ range: { start: { line: 1 } } }]);
});

describe('a broken .salt-lint', () => {
  const BROKEN = '# ours\nsalt_verson: 3006\n';

  it('is one message however many files it stops, and again if it breaks again', async () => {
    const client = await startServer({ '.salt-lint': BROKEN, 'a.sls': BAD_STATE, 'b.sls': BAD_STATE });
    for (const path of ['a.sls', 'b.sls']) await client.open(path);
    await client.change('a.sls', `${BAD_STATE}\n`);
    for (const path of ['a.sls', 'b.sls']) await expectRules(client, path, []);
    expect(client.messages).toEqual([
      expect.stringMatching(/not checked: \.salt-lint:2:1: unknown setting "salt_verson"/),
    ]);
    await expect(client.request('saltLint/status', { uri: client.uri('a.sls') })).rejects.toThrow('salt_verson');

    writeFileSync(join(client.root, '.salt-lint'), 'salt_version: 3006\n');
    for (const path of ['a.sls', 'b.sls']) await expectRules(client, path, [UNKNOWN_FUNCTION]);
    writeFileSync(join(client.root, '.salt-lint'), BROKEN);
    await eventually(() => expect(client.messages).toHaveLength(2));
  });

  it('is a diagnostic in its place while it is open, and no message', async () => {
    const client = await startServer({ '.salt-lint': 'salt_version: 3006\n', 'a.sls': BAD_STATE });
    for (const path of ['a.sls', '.salt-lint']) await client.open(path);
    await expectRules(client, 'a.sls', [UNKNOWN_FUNCTION]);
    await client.change('.salt-lint', BROKEN);
    expect(await client.diagnostics('.salt-lint')).toMatchObject([
      { severity: 1, range: rangeOf(1, 0, 17), message: expect.stringContaining('did you mean "salt_version"?') },
    ]);
    await expectRules(client, 'a.sls', []);
    await client.change('.salt-lint', 'salt_version: 3007\n');
    await expectRules(client, '.salt-lint', []);
    await expectRules(client, 'a.sls', [UNKNOWN_FUNCTION]);
    expect(client.messages).toEqual([]);
  });
});
