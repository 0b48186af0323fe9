import { describe, expect, it } from 'vitest';
import { CancellationTokenSource } from 'vscode-languageserver/node';
import { eventually, startServer } from '../support/lsp-client.ts';
import {
  applied,
  BAD_STATE,
  CLOUD,
  expectRules,
  GOOD_STATE,
  ON_3006,
  PULLS,
  rangeOf,
  UNKNOWN_FUNCTION,
} from './fixtures.ts';

const REQUEST_FAILED = { code: -32803 };
const TRAILING = 'a: \n  test.nop: [] \n';

function actionsIn(client, range, only = ['quickfix']) {
  const textDocument = { uri: client.uri('a.sls') };
  return client.request('textDocument/codeAction', { textDocument, range, context: { diagnostics: [], only } });
}

describe("a client's capabilities", () => {
  it('decide whether a rename can be prepared', async () => {
    const providerFor = async (capabilities) =>
      (await startServer({}, { capabilities })).initialized.capabilities.renameProvider;
    expect(await providerFor({})).toBe(true);
    expect(await providerFor({ textDocument: { rename: { prepareSupport: true } } })).toEqual({
      prepareProvider: true,
    });
  });

  it('are absent where they are null', async () => {
    const textDocument = { diagnostic: null, codeAction: { codeActionLiteralSupport: null } };
    const { capabilities } = (await startServer({}, { capabilities: { ...PULLS, textDocument } })).initialized;
    expect([capabilities.diagnosticProvider, capabilities.codeActionProvider]).toEqual([undefined, true]);
  });

  it('choose the first format of documentation that the protocol has, or else a bare string', async () => {
    const hover = { contentFormat: ['html', 'plaintext', 'markdown'] };
    const client = await startServer({ 'a.sls': GOOD_STATE }, { capabilities: { textDocument: { hover } } });
    const { contents } = await client.request('textDocument/hover', client.at('a.sls', 1, 8));
    expect(contents).toEqual({ kind: 'plaintext', value: expect.stringMatching(/^pkg\.installed/) });
    const { items } = await client.request('textDocument/completion', client.at('a.sls', 1, 8));
    expect(items.find(({ label }) => label.endsWith('installed')).documentation).toMatch(/^[^`]+$/);
  });

  it('turn actions into commands, for one that knows no others', async () => {
    const client = await startServer({ 'a.sls': TRAILING }, { capabilities: { workspace: { applyEdit: true } } });
    await client.open('a.sls');
    const [{ title, command, arguments: given, ...rest }] = await actionsIn(client, rangeOf(0, 0, 0));
    expect([title, rest]).toEqual(['Fix 201', {}]);
    expect(client.initialized.capabilities.executeCommandProvider).toEqual({ commands: [command] });
    const texts = [];
    client.connection.onRequest('workspace/applyEdit', (params) => ({
      applied: texts.push(applied(TRAILING, params)) === 1,
    }));
    const execute = (params) => client.request('workspace/executeCommand', params);
    expect(await execute({ command, arguments: given })).toBeNull();
    expect(texts).toEqual(['a:\n  test.nop: [] \n']);
    await expect(execute({ command, arguments: given })).rejects.toMatchObject(REQUEST_FAILED);
    await expect(execute({ command })).rejects.toMatchObject({ code: -32602 });
    await expect(execute({ command: 'other', arguments: given })).rejects.toMatchObject({ code: -32602 });
  });
});

describe('errors', () => {
  it('call missing parameters invalid, and no bug', async () => {
    const client = await startServer(CLOUD);
    const place = client.at('cloud.profiles', 0, 1);
    const aboutPlaces = ['completion', 'hover', 'definition', 'references', 'prepareRename', 'rename'];
    const requests = [
      ...[...aboutPlaces, 'documentSymbol'].flatMap((name) => [[`textDocument/${name}`], [`textDocument/${name}`, {}]]),
      ['textDocument/hover', { ...place, position: { line: -1, character: 0 } }],
      ['textDocument/references', place],
      ['textDocument/rename', place],
      ['workspace/symbol', {}],
    ];
    for (const request of requests) await expect(client.request(...request)).rejects.toMatchObject({ code: -32602 });
    expect(client.errors).toEqual([]);
  });

  it('tell why a rename was not made, since null means that nothing had to change', async () => {
    const client = await startServer({ ...CLOUD, '.salt-lint': 'salt_version: [\n' });
    const rename = (path) => client.request('textDocument/rename', { ...client.at(path, 0, 1), newName: 'www' });
    await expect(rename('cloud.profiles')).rejects.toMatchObject({
      ...REQUEST_FAILED,
      message: expect.stringContaining('.salt-lint'),
    });
    await expect(rename('untitled:1')).rejects.toMatchObject(REQUEST_FAILED);
  });

  it('say that a request was cancelled while it waited for the settings', async () => {
    const client = await startServer(CLOUD, { capabilities: { workspace: { configuration: true } } });
    const source = new CancellationTokenSource();
    const held = [];
    client.connection.onRequest('workspace/configuration', () => new Promise((answer) => held.push(answer)));
    await client.notify('workspace/didChangeConfiguration', { settings: null });
    await eventually(() => expect(held).not.toEqual([]));
    const hovering = client.request('textDocument/hover', client.at('cloud.profiles', 1, 4), source.token);
    source.cancel();
    await client.request('saltLint/releases');
    client.connection.onRequest('workspace/configuration', () => []);
    for (const answer of held) answer([]);
    await expect(hovering).rejects.toMatchObject({ code: -32800 });
  });
});

it('answers about a file that is not open', async () => {
  const client = await startServer({ 'a.sls': BAD_STATE }, { ...ON_3006, capabilities: PULLS });
  const pull = async (path) =>
    (await client.request('textDocument/diagnostic', { textDocument: { uri: client.uri(path) } })).items;
  expect(await pull('a.sls')).toMatchObject([{ code: UNKNOWN_FUNCTION }]);
  expect([await pull('.'), await pull('none.sls')]).toEqual([[], []]);
  const [suppression] = await actionsIn(client, rangeOf(1, 0, 0));
  expect(applied(BAD_STATE, suppression)).toContain(`disable-next-line ${UNKNOWN_FUNCTION}\n  pkg.instaled`);
});

it('takes the end of a range for exclusive', async () => {
  const client = await startServer({ 'a.sls': TRAILING });
  await client.open('a.sls');
  const actions = await actionsIn(client, rangeOf(0, 0, 0, 1));
  expect(actions.filter(({ isPreferred }) => isPreferred).map((fix) => applied(TRAILING, fix))).toEqual([
    'a:\n  test.nop: [] \n',
  ]);
});

it.each([
  ['a: \r  test.nop: []\r', 'a:\r'],
  ['a: \n  test.nop: []\r\n', 'a:\n'],
])('fixes all in %j by changing one line, and not its line break', async (text, newText) => {
  const client = await startServer({ 'a.sls': text });
  await client.open('a.sls');
  const [{ edit }] = await actionsIn(client, rangeOf(0, 0, 0), ['source.fixAll']);
  expect(Object.values(edit.changes)).toEqual([[{ range: rangeOf(0, 0, 0, 1), newText }]]);
});

describe('the space that a value will follow', () => {
  const TEXT = 'a:\n  test.nop:\n    - require:\n      - pk\n';
  const trailing = async (client) =>
    (await client.diagnostics('a.sls')).filter(({ code }) => code === '201').map(({ range }) => range.start.line);

  async function accept() {
    const client = await startServer({ 'a.sls': `${TEXT}vim: \n  pkg.installed: []\n` }, ON_3006);
    await client.open('a.sls');
    const { items } = await client.request('textDocument/completion', client.at('a.sls', 3, 10));
    const { range, newText } = items.find(({ label }) => label === 'pkg').textEdit;
    expect(newText).toBe('pkg: ');
    await client.change('a.sls', newText, range);
    return client;
  }

  it('is no finding at the cursor, but is one after an edit elsewhere', async () => {
    const client = await accept();
    expect(await trailing(client)).toEqual([4]);
    await client.change('a.sls', 'b', rangeOf(0, 1, 1));
    expect(await trailing(client)).toEqual([3, 4]);
  });

  it('is a finding once it is saved', async () => {
    const client = await accept();
    await client.save('a.sls');
    await eventually(async () => expect(await trailing(client)).toEqual([3, 4]));
  });

  it('is the only one that is spared', async () => {
    const client = await startServer({ 'a.sls': GOOD_STATE }, ON_3006);
    await client.open('a.sls');
    await client.change('a.sls', ' ', rangeOf(1, 19, 19));
    await expectRules(client, 'a.sls', ['201']);
  });
});
