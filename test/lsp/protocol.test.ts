import { fork, spawn } from 'node:child_process';
import { once } from 'node:events';
import { PassThrough } from 'node:stream';
import { defineRule } from '@salt-lint/core';
import { connectOverStreams, serve } from '@salt-lint/lsp';
import { describe, expect, it, onTestFinished } from 'vitest';
import { StreamMessageReader } from 'vscode-languageserver/node';
import { editorHost } from '../../packages/cli/src/editor-host.ts';
import { COMMAND, makeTree, saltLint } from '../support/command.ts';
import { Client, eventually, startServer } from '../support/lsp-client.ts';
import { BAD_STATE, expectRules, GOOD_STATE, ON_3006, UNKNOWN_FUNCTION } from './fixtures.ts';

const INITIALIZE = { jsonrpc: '2.0', id: 'start', method: 'initialize', params: { processId: null, capabilities: {} } };

/** A server that is sent each body as it stands. */
function rawServer(args = []) {
  const child = spawn(process.execPath, [COMMAND, 'lsp', ...args]);
  onTestFinished(() => void child.kill());
  const answers = [];
  new StreamMessageReader(child.stdout).listen((message) => answers.push(message));
  const ask = (message) => {
    const [body, index] = [typeof message === 'string' ? message : JSON.stringify(message), answers.length];
    child.stdin.write(`Content-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}`);
    return eventually(() => answers[index] ?? expect.fail('no answer'));
  };
  return { child, ask };
}

describe('the protocol', () => {
  it('answers malformed and untimely messages with errors, and goes on', async () => {
    const { ask } = rawServer(['--stdio']);
    const request = (method, params) => ask({ jsonrpc: '2.0', id: 1, method, params });
    const failure = (code, id = 1) => ({ id, error: { code } });
    expect(await request('saltLint/releases')).toMatchObject(failure(-32002));
    expect(await request('initialize', {})).toMatchObject(failure(-32602));
    expect(await ask(INITIALIZE)).toMatchObject({ result: { serverInfo: { name: 'salt-lint' } } });
    expect(await ask(INITIALIZE)).toMatchObject(failure(-32600, 'start'));
    expect(await ask('{"id": 1, "méthod"')).toMatchObject(failure(-32700, null));
    expect(await ask('null')).toMatchObject(failure(-32600, null));
    expect(await request(7)).toMatchObject(failure(-32600));
    expect(await request('saltLint/unheardOf')).toMatchObject(failure(-32601));
    expect(await request('saltLint/status')).toMatchObject(failure(-32602));
    expect(await request('saltLint/status', { uri: 7 })).toMatchObject(failure(-32602));
    expect(await request('textDocument/codeAction', {})).toMatchObject(failure(-32602));
    expect(await request('textDocument/codeAction', { textDocument: { uri: 'file:///a' } })).toMatchObject(
      failure(-32602),
    );
    expect(await request('shutdown')).toEqual({ jsonrpc: '2.0', id: 1, result: null });
    expect(await request('saltLint/releases')).toMatchObject(failure(-32600));
  });

  it('goes on after malformed notifications', async () => {
    const client = await startServer({ 'a.sls': BAD_STATE }, ON_3006);
    for (const method of ['textDocument/didOpen', 'textDocument/didChange', 'workspace/didChangeWatchedFiles']) {
      await client.notify(method, {});
    }
    await client.save('never-opened.sls');
    await client.open('a.sls');
    await expectRules(client, 'a.sls', [UNKNOWN_FUNCTION]);
  });

  it.each([
    ['shutdown and exit', true, (client) => client.notify('exit'), 0],
    ['exit alone', false, (client) => client.notify('exit'), 1],
    ['shutdown and the end of its input', true, (client) => client.input.end(), 0],
    ['the end of its input alone', false, (client) => client.input.end(), 1],
  ])('ends on %s', async (_, shutsDown, end, code) => {
    const client = await startServer({ 'a.sls': GOOD_STATE });
    await client.open('a.sls');
    if (shutsDown) await client.request('shutdown');
    await end(client);
    expect(await client.exited).toBe(code);
  });

  it('ends with the process that --clientProcessId names', async () => {
    const editor = spawn(process.execPath, ['-e', '0']);
    await once(editor, 'exit');
    expect(await once(rawServer([`--clientProcessId=${editor.pid}`]).child, 'exit')).toEqual([1, null]);
  });

  it("also runs over Node's channel, where there is one", async () => {
    const child = fork(COMMAND, ['lsp', '--node-ipc', '--clientProcessId', String(process.pid)], { execArgv: [] });
    onTestFinished(() => void child.kill());
    child.send(INITIALIZE);
    expect(await once(child, 'message')).toMatchObject([{ id: 'start', result: {} }, undefined]);
    child.disconnect();
    await once(child, 'exit');
    expect(saltLint(['lsp', '--node-ipc'])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('needs a parent'),
    });
  });
});

describe('a bug in salt-lint', () => {
  async function serveFromSource(change, text = BAD_STATE) {
    const [toServer, fromServer] = [new PassThrough(), new PassThrough()];
    const host = editorHost('0', {});
    onTestFinished(serve(connectOverStreams(toServer, fromServer), { ...host, ...change(host) }));
    const client = new Client(makeTree({ 'a.sls': GOOD_STATE }), fromServer, toServer);
    await client.initialize({ ...ON_3006, params: { processId: null } });
    await client.open('a.sls');
    await expectRules(client, 'a.sls', []);
    await client.change('a.sls', text);
    return client;
  }

  it('in a rule is reported once, and the other rules go on', async () => {
    let calls = 0;
    const throwing = defineRule({
      id: 'state/throws',
      summary: 'Throws',
      severity: 'error',
      sls() {
        throw new Error(`boom ${++calls}`);
      },
    });
    const client = await serveFromSource(({ rules }) => ({ rules: [throwing, ...rules] }));
    await expectRules(client, 'a.sls', [UNKNOWN_FUNCTION]);
    expect(calls).toBeGreaterThan(1);
    expect(client.messages).toEqual([expect.stringMatching(/rule state\/throws failed, which is a bug.*boom/)]);
  });

  it('elsewhere is reported, and the server goes on', async () => {
    const client = await serveFromSource(() => ({ pageOf: () => expect.fail('no page') }));
    await expectRules(client, 'a.sls', []);
    expect(client.messages).toEqual([expect.stringMatching(/unexpected failure.*no page/)]);
    expect(client.errors).toEqual([expect.stringContaining('no page')]);
    expect(await client.request('saltLint/status', { uri: client.uri('a.sls') })).toMatchObject({ kind: 'state' });
  });

  it('in a request is an internal error, and not an empty answer', async () => {
    const client = await serveFromSource(() => ({ printable: () => expect.fail('unprintable') }), GOOD_STATE);
    await expect(client.request('textDocument/prepareRename', client.at('a.sls', 0, 1))).rejects.toMatchObject({
      code: -32603,
    });
    expect(client.errors).toEqual([expect.stringContaining('unprintable')]);
  });
});
