import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { describe, expect, it } from 'vitest';
import { CancellationTokenSource } from 'vscode-languageserver';
import { eventually, startServer } from '../support/lsp-client.ts';
import {
  BAD_STATE,
  CLOUD,
  expectRules,
  GOOD_STATE,
  ON_3006,
  PROVIDER,
  PULLS,
  rangeOf,
  UNKNOWN_FUNCTION,
  UNKNOWN_PROVIDER,
} from './fixtures.ts';

const PUBLISH = 'textDocument/publishDiagnostics';

describe('pushed diagnostics', () => {
  it('follow unsaved text, and go when the document closes', async () => {
    const client = await startServer({ 'web.sls': GOOD_STATE }, ON_3006);
    await client.open('web.sls');
    await expectRules(client, 'web.sls', []);
    await client.change('web.sls', '', rangeOf(1, 11, 12));
    const [diagnostic] = await expectRules(client, 'web.sls', [UNKNOWN_FUNCTION]);
    expect(diagnostic).toMatchObject({ severity: 1, source: 'salt-lint', range: rangeOf(1, 2, 14) });
    expect(diagnostic.message).toMatch(/no function "instaled".*\nhelp: did you mean "pkg.installed"\?$/);
    await client.close('web.sls');
    await expectRules(client, 'web.sls', []);
  });

  it("lead to their rule's page", async () => {
    const client = await startServer({ 'web.sls': `${BAD_STATE.trimEnd()} \n` }, ON_3006);
    await client.open('web.sls');
    for (const { code, codeDescription } of await expectRules(client, 'web.sls', [UNKNOWN_FUNCTION, '201'])) {
      expect(readFileSync(fileURLToPath(codeDescription.href), 'utf8')).toMatch(`# ${code}`);
    }
  });

  it('wait for a pause in typing', async () => {
    const client = await startServer({ 'a.sls': GOOD_STATE, 'b.sls': GOOD_STATE }, { settings: { debounce: 600_000 } });
    await client.open('a.sls');
    await client.diagnostics('a.sls');
    for (const text of ['n', 'ng', BAD_STATE]) {
      await client.change('a.sls', text);
      await client.request('saltLint/releases');
    }
    // Opening a document ends the wait.
    await client.open('b.sls');
    await expectRules(client, 'a.sls', [UNKNOWN_FUNCTION]);
    const ofA = client.sent(PUBLISH).filter(({ uri }) => uri === client.uri('a.sls'));
    expect(ofA.map(({ version }) => version)).toEqual([1, 4]);
  });

  it('reach an open profile after its edited provider, until the edit is thrown away', async () => {
    const client = await startServer(CLOUD, ON_3006);
    for (const path of ['cloud.profiles', 'cloud.providers']) await client.open(path);
    for (const path of ['cloud.profiles', 'cloud.providers']) await expectRules(client, path, []);
    await client.change('cloud.providers', PROVIDER.replace('rack:', 'shelf:'));
    await expectRules(client, 'cloud.profiles', [UNKNOWN_PROVIDER]);
    const lastTwo = client.sent(PUBLISH).slice(-2);
    expect(lastTwo.map(({ uri }) => uri)).toEqual([client.uri('cloud.providers'), client.uri('cloud.profiles')]);
    await client.close('cloud.providers');
    await expectRules(client, 'cloud.profiles', []);
  });

  it.each([
    ['pillar/users.sls', 'a: 1\na: 2\n', 'yaml/duplicate-key'],
    ['etc/salt/minion', 'master: [salt\n', 'yaml/syntax-error'],
    ['bootstrap-salt.sh', '#!/bin/sh\nif true; then\n', 'script/syntax-error'],
  ])('come for %s', async (path, text, rule) => {
    const client = await startServer({ [path]: text }, ON_3006);
    await client.open(path);
    expect(await client.diagnostics(path)).toContainEqual(expect.objectContaining({ code: rule }));
  });

  it('link to the cause and to a place that the message names', async () => {
    const capabilities = { textDocument: { publishDiagnostics: { relatedInformation: true } } };
    const files = { ...CLOUD, 'cloud.providers': 'rack:\n  driver: saltfy\n', 'a.sls': `include: [b]\n${GOOD_STATE}` };
    const client = await startServer({ ...files, 'b.sls': `\n${GOOD_STATE}` }, { ...ON_3006, capabilities });
    const related = async (path) => {
      await client.open(path);
      return (await client.diagnostics(path)).flatMap(({ relatedInformation = [] }) => relatedInformation);
    };
    expect(await related('cloud.profiles')).toContainEqual({
      message: 'The cause',
      location: { uri: client.uri('cloud.providers'), range: rangeOf(1, 10, 16) },
    });
    expect((await related('a.sls')).map(({ location }) => location.uri)).toContain(client.uri('b.sls'));
  });

  it('name the cause for a client that shows no links', async () => {
    const client = await startServer({ ...CLOUD, 'cloud.providers': 'rack:\n  driver: saltfy\n' }, ON_3006);
    await client.open('cloud.profiles');
    const [{ message, relatedInformation }] = await client.diagnostics('cloud.profiles');
    expect(message).toContain('\ncause: cloud.providers:2');
    expect(relatedInformation).toBeUndefined();
  });

  it('leave other files alone, even under a broken configuration', async () => {
    const foreign = { 'ci.yaml': 'a: [\n', 'tool.sh': '#!/bin/sh\nif\n', 'app.py': 'print "a"  \n', 'a.conf': '<a>\n' };
    for (const files of [foreign, { ...foreign, '.salt-lint': 'salt_version: [\n' }]) {
      const client = await startServer(files, { settings: { upgradeTarget: '3007' }, env: { PATH: '' } });
      for (const path of Object.keys(foreign)) await client.open(path);
      for (const path of Object.keys(foreign)) await expectRules(client, path, []);
      expect(client.received.filter(({ method }) => method !== PUBLISH)).toEqual([]);
    }
  });
});

describe('pulled diagnostics', () => {
  const pull = (client, path, rest, ...token) =>
    client.request('textDocument/diagnostic', { textDocument: { uri: client.uri(path) }, ...rest }, ...token);

  it('are of the text as it is, and are never pushed as well', async () => {
    const client = await startServer({ 'web.sls': GOOD_STATE }, { ...ON_3006, capabilities: PULLS });
    expect(client.initialized.capabilities.diagnosticProvider).toMatchObject({ interFileDependencies: true });
    await client.open('web.sls');
    const first = await pull(client, 'web.sls');
    expect(first).toMatchObject({ kind: 'full', items: [] });
    const previous = { previousResultId: first.resultId };
    expect(await pull(client, 'web.sls', previous)).toEqual({ kind: 'unchanged', resultId: first.resultId });
    await client.change('web.sls', BAD_STATE);
    expect(await pull(client, 'web.sls', previous)).toMatchObject({ items: [{ code: UNKNOWN_FUNCTION }] });
    await client.close('web.sls');
    expect(await pull(client, 'web.sls')).toMatchObject({ items: [] });
    expect(client.received).toEqual([]);
  });

  it('are asked for again when another document has changed them', async () => {
    const client = await startServer(CLOUD, { ...ON_3006, capabilities: PULLS });
    await client.open('cloud.profiles');
    expect(await pull(client, 'cloud.profiles')).toMatchObject({ items: [] });
    await client.open('cloud.providers', PROVIDER.replace('rack:', 'shelf:'));
    await eventually(() => expect(client.sent('workspace/diagnostic/refresh')).toHaveLength(1));
    expect(await pull(client, 'cloud.profiles')).toMatchObject({ items: [{ code: UNKNOWN_PROVIDER }] });
  });

  it('can be cancelled while they wait, and end with their document', async () => {
    const client = await startServer({ 'a.sls': GOOD_STATE }, { settings: { debounce: 600_000 }, capabilities: PULLS });
    await client.open('a.sls');
    await client.change('a.sls', BAD_STATE);
    const source = new CancellationTokenSource();
    const [cancelled, other] = [pull(client, 'a.sls', {}, source.token), pull(client, 'a.sls')];
    await client.request('saltLint/releases');
    source.cancel();
    await expect(cancelled).rejects.toMatchObject({ code: -32800 });
    await client.close('a.sls');
    expect(await other).toMatchObject({ items: [] });
  });

  it('give way to pushing where the client cannot be told to ask again', async () => {
    const capabilities = { textDocument: PULLS.textDocument };
    const client = await startServer({ 'web.sls': BAD_STATE }, { ...ON_3006, capabilities });
    expect(client.initialized.capabilities.diagnosticProvider).toBeUndefined();
    await client.open('web.sls');
    await expectRules(client, 'web.sls', [UNKNOWN_FUNCTION]);
  });
});
