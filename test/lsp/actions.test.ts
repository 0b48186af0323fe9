import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { saltLint } from '../support/command.ts';
import { startServer } from '../support/lsp-client.ts';
import {
  applied,
  BAD_STATE,
  CLOUD,
  expectRules,
  ON_3006,
  PYTHON_2_STATE,
  rangeOf,
  REMOVED_METHOD,
  UNKNOWN_FUNCTION,
} from './fixtures.ts';

const FIX_ALL = 'source.fixAll.saltLint';

function actionsAt(client, path, line, context = { only: ['quickfix'] }) {
  const params = { textDocument: { uri: client.uri(path) }, range: rangeOf(line, 0, 0) };
  return client.request('textDocument/codeAction', { ...params, context: { diagnostics: [], ...context } });
}

it('announces its kinds of action only to a client that knows of kinds, and takes the empty kind for all', async () => {
  const codeAction = { codeActionLiteralSupport: { codeActionKind: { valueSet: ['quickfix'] } } };
  const [old, client] = await Promise.all(
    [{}, { textDocument: { codeAction } }].map((capabilities) =>
      startServer({ 'a.sls': PYTHON_2_STATE }, { capabilities }),
    ),
  );
  expect(old.initialized.capabilities.codeActionProvider).toBe(true);
  expect(client.initialized.capabilities.codeActionProvider).toEqual({ codeActionKinds: ['quickfix', FIX_ALL] });
  await client.open('a.sls');
  const actions = await actionsAt(client, 'a.sls', 0, { only: [''] });
  expect(new Set(actions.map(({ kind }) => kind))).toEqual(new Set(['quickfix', FIX_ALL]));
});

describe('quick fixes', () => {
  it('come first and preferred where they are safe, for the text as it is now', async () => {
    const capabilities = { workspace: { workspaceEdit: { documentChanges: true } } };
    const client = await startServer({ 'a.sls': '' }, { settings: { debounce: 600_000 }, capabilities });
    const text = `# é😀\n${PYTHON_2_STATE}`;
    await client.open('a.sls');
    await client.change('a.sls', text);
    const [fix, ...others] = await actionsAt(client, 'a.sls', 1);
    expect(fix).toMatchObject({ kind: 'quickfix', isPreferred: true, diagnostics: [{ code: REMOVED_METHOD }] });
    expect(fix.edit.documentChanges[0].textDocument).toEqual({ uri: client.uri('a.sls'), version: 2 });
    expect(applied(text, fix)).toBe(text.replace('iteritems', 'items'));
    expect(others.map(({ title }) => title)).toEqual([
      `Suppress ${REMOVED_METHOD} for this line`,
      `Suppress ${REMOVED_METHOD} for this file`,
    ]);
    expect(await actionsAt(client, 'a.sls', 3)).toEqual([]);
  });

  it('are marked, never preferred and no part of "fix all" where they are unsafe', async () => {
    const text = `${CLOUD['cloud.profiles']}  ssh_usernam: root\n`;
    const client = await startServer({ ...CLOUD, 'cloud.profiles': text }, ON_3006);
    await client.open('cloud.profiles');
    const actions = await actionsAt(client, 'cloud.profiles', 2, {});
    expect(actions[0]).toMatchObject({
      title: 'Change to "ssh_username" (unsafe: may change what the file means)',
      isPreferred: false,
    });
    expect(applied(text, actions[0])).toBe(text.replace('usernam', 'username'));
    expect(actions.map(({ kind }) => kind)).not.toContain(FIX_ALL);
  });

  it('say so where they are for the upgrade target', async () => {
    const settings = { saltVersion: '2016.11', upgradeTarget: '3006.9' };
    const client = await startServer({ 'a.sls': PYTHON_2_STATE }, { settings });
    await client.open('a.sls');
    const actions = await actionsAt(client, 'a.sls', 0, {});
    expect(actions[0]).toMatchObject({ title: `Fix ${REMOVED_METHOD} (for Salt 3006.9)`, isPreferred: false });
    expect(actions.map(({ kind }) => kind)).not.toContain(FIX_ALL);
  });
});

describe('suppressing', () => {
  it.each([
    ['line', [UNKNOWN_FUNCTION]],
    ['file', []],
  ])('for the %s clears it, with the line breaks of the file', async (extent, left) => {
    const text = (BAD_STATE + BAD_STATE.replace('nginx', 'vim')).replaceAll('\n', '\r\n');
    const client = await startServer({ 'a.sls': text }, ON_3006);
    await client.open('a.sls');
    const actions = await actionsAt(client, 'a.sls', 1);
    const suppressed = applied(
      text,
      actions.find(({ title }) => title.endsWith(extent)),
    );
    expect(suppressed).not.toMatch(/[^\r]\n/);
    await client.change('a.sls', suppressed);
    await expectRules(client, 'a.sls', left);
  });
});

describe('fix all', () => {
  const TWICE = `${PYTHON_2_STATE}# é😀\n${PYTHON_2_STATE.replace('{{ name }}', 'b-{{ name }}').trimEnd()}`;

  it.each([
    ['a plain file', TWICE, ''],
    ['CRLF', TWICE.replaceAll('\n', '\r\n'), ''],
    ['a byte order mark that the editor hides', TWICE, '\uFEFF'],
    ['a byte order mark that it sends', `\uFEFF${TWICE}`, ''],
  ])('does what --fix does, with %s', async (_, text, hidden) => {
    const client = await startServer({ 'a.sls': hidden + text, '.salt-lint': 'salt_version: 3006\n' });
    await client.open('a.sls', text);
    const actions = await actionsAt(client, 'a.sls', 0, { only: ['source.fixAll'] });
    expect(actions).toMatchObject([{ kind: FIX_ALL }]);
    // Working it out must leave the server with the text that the editor has.
    expect(await actionsAt(client, 'a.sls', 0)).toContainEqual(expect.objectContaining({ isPreferred: true }));
    saltLint(['--fix'], client.root);
    const fixed = readFileSync(join(client.root, 'a.sls'), 'utf8');
    expect(fixed).not.toContain('iteritems');
    expect(hidden + applied(text, actions[0])).toBe(fixed);
  });

  it('is not worked out at each move of the cursor', async () => {
    const client = await startServer({ 'a.sls': PYTHON_2_STATE }, ON_3006);
    await client.open('a.sls');
    expect(await actionsAt(client, 'a.sls', 2, { triggerKind: 2 })).toEqual([]);
    expect(await actionsAt(client, 'a.sls', 2, { triggerKind: 1 })).toMatchObject([{ kind: FIX_ALL }]);
  });
});
