import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { makeTree } from '../support/command.ts';
import { startServer } from '../support/lsp-client.ts';
import {
  BAD_STATE,
  CLOUD,
  expectRules,
  GOOD_STATE,
  ON_3006,
  PYTHON_2_STATE,
  rangeOf,
  REMOVED_METHOD,
  UNKNOWN_FUNCTION,
  UNKNOWN_PROVIDER,
} from './fixtures.ts';

describe('text', () => {
  const TEXT = `"é😀": {pkg.instaled: []}\n${GOOD_STATE}`;
  const CRLF = `# a\n\n${TEXT}`.replaceAll('\n', '\r\n');
  const start = TEXT.indexOf('pkg');

  it.each([
    ['non-ASCII text', TEXT, TEXT, rangeOf(0, start, start + 12)],
    ['CRLF', CRLF, CRLF, rangeOf(2, start, start + 12)],
    ['a byte order mark that the editor hides', `\uFEFF${TEXT}`, TEXT, rangeOf(0, start, start + 12)],
    ['a byte order mark that it sends', `\uFEFF${TEXT}`, `\uFEFF${TEXT}`, rangeOf(0, start + 1, start + 13)],
  ])('is measured as the editor does with %s', async (_, saved, sent, range) => {
    const client = await startServer({ 'web.sls': saved }, ON_3006);
    await client.open('web.sls', sent);
    expect(await client.diagnostics('web.sls')).toMatchObject([{ code: UNKNOWN_FUNCTION, range }]);
  });

  it('keeps the byte order mark that breaks a script, until the file is saved without it', async () => {
    const [path, text] = ['cloud.deploy.d/a.sh', '#!/bin/sh\necho a\n'];
    const client = await startServer({ [path]: `\uFEFF${text}` }, { settings: { 'shellcheck.enable': false } });
    await client.open(path, text);
    await expectRules(client, path, ['script/bad-encoding']);
    writeFileSync(join(client.root, path), text);
    await client.save(path);
    await expectRules(client, path, []);
  });

  it('is known not to be UTF-8 on disk, though the editor has decoded it', async () => {
    const text = `# café\n${GOOD_STATE}`;
    const client = await startServer({ 'web.sls': Buffer.from(text, 'latin1') }, ON_3006);
    await client.open('web.sls', text);
    await expectRules(client, 'web.sls', ['file/bad-encoding']);
    await client.change('web.sls', BAD_STATE);
    await expectRules(client, 'web.sls', [UNKNOWN_FUNCTION]);
  });
});

describe('where a document lies', () => {
  it('may be spelt with any percent-encoding, which comes back as it was sent', async () => {
    const client = await startServer({ 'my é#1/cloud.providers': CLOUD['cloud.providers'] }, ON_3006);
    const uri = `${client.uri('.')}/my%20%c3%a9%231/cloud%2Eprofiles`;
    await client.open(uri, 'web:\n  provider: rak\n');
    const [{ message }] = await expectRules(client, uri, [UNKNOWN_PROVIDER]);
    expect(message).toContain('"rack"');
  });

  // Elsewhere than on Windows, a drive is a folder in the server's working directory.
  it.skipIf(process.platform === 'win32')('may be a Windows drive, in either case', async () => {
    const files = { 'C:/etc/salt/cloud.providers': CLOUD['cloud.providers'] };
    const client = await startServer(files, { ...ON_3006, folders: ['file:///C:/etc/'] });
    const uri = 'file:///c%3A/etc/salt/cloud.profiles';
    await client.open(uri, 'web:\n  provider: shelf\n');
    await expectRules(client, uri, [UNKNOWN_PROVIDER]);
    await client.open('file:///C:/etc/salt/cloud.providers', CLOUD['cloud.providers'].replace('rack:', 'shelf:'));
    await expectRules(client, uri, []);
  });

  it('may be outside any folder', async () => {
    const client = await startServer(
      { 'web.sls': PYTHON_2_STATE, '.salt-lint': 'salt_version: 3006\n' },
      { folders: [] },
    );
    await client.open('web.sls');
    await expectRules(client, 'web.sls', [REMOVED_METHOD]);
    writeFileSync(join(client.root, '.salt-lint'), 'salt_version: 2016.11\n');
    await expectRules(client, 'web.sls', []);
  });

  it('may be a folder that the first save will make', async () => {
    const client = await startServer(
      { 'salt/top.sls': 'base: {}\n', 'salt/a.sls': 'include:\n  - .new.web\n' },
      ON_3006,
    );
    await client.open('salt/a.sls');
    await expectRules(client, 'salt/a.sls', ['state/missing-include']);
    await client.open('salt/new/web/init.sls', BAD_STATE);
    await expectRules(client, 'salt/new/web/init.sls', [UNKNOWN_FUNCTION]);
    await expectRules(client, 'salt/a.sls', []);
  });

  it.each([
    ['untitled:Untitled-1', 'salt'],
    ['vscode-vfs://host/srv/salt/web/init.sls', 'yaml'],
    ['file://server/share/salt/web.sls', 'yaml'],
  ])("may be %s, which is checked alone with the folder's configuration", async (uri, language) => {
    const client = await startServer({ '.salt-lint': 'salt_version: 3006\n' });
    const needsOthers = '{% from "web/map.jinja" import web %}\ninclude:\n  - db\n';
    await client.open(uri, needsOthers + PYTHON_2_STATE, language);
    await expectRules(client, uri, [REMOVED_METHOD]);
    expect(await client.request('saltLint/status', { uri })).toMatchObject({ kind: 'state', source: 'configuration' });
  });

  it('gives an untitled document of another language nothing', async () => {
    const client = await startServer(makeTree(), ON_3006);
    for (const uri of ['untitled:Untitled-1', 'odd://///..']) {
      await client.open(uri, BAD_STATE, 'plaintext');
      await expectRules(client, uri, []);
    }
    expect(client.errors).toEqual([]);
  });
});
