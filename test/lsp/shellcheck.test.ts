import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { hasShellCheck, makeTree } from '../support/command.ts';
import { eventually, startServer } from '../support/lsp-client.ts';
import { expectRules, rangeOf } from './fixtures.ts';

const SCRIPT = 'cloud.deploy.d/minion.sh';
const TEXT = '#!/bin/sh\necho bad\necho good\necho bad too\n';
const SLOW = `${TEXT}# slow\n`;
const RULE = 'script/shellcheck';

/** Comments on each line that says "bad", never ends on a script that says "slow", and records its runs. */
function standIn(folder = makeTree()) {
  const program = join(folder, 'shellcheck');
  writeFileSync(join(folder, 'runs'), '');
  writeFileSync(
    program,
    `#!${process.execPath}
const fs = require('node:fs');
if (process.argv[2] === '--version') return console.log('version: 0.9.0');
const text = fs.readFileSync(0, 'utf8');
fs.appendFileSync(__dirname + '/runs', process.pid + '\\n');
if (text.includes('slow')) return setTimeout(() => {}, 120000);
const remark = (line) => ({ line, endLine: line, column: 6, endColumn: 9, level: 'warning', code: 2000, message: 'Hm.' });
console.log(JSON.stringify({ comments: text.split('\\n').flatMap((line, at) => (line.includes('bad') ? remark(at + 1) : [])) }));`,
  );
  chmodSync(program, 0o755);
  const runs = () => readFileSync(join(folder, 'runs'), 'utf8').split('\n').filter(Boolean).map(Number);
  const run = (index) => eventually(() => runs()[index] ?? expect.fail('it has not started'));
  return { folder, program, runs, run };
}

async function openScript(text, options, files = {}) {
  const client = await startServer({ [SCRIPT]: text, ...files }, options);
  await client.open(SCRIPT);
  return client;
}

const linesOf = async (client) => (await client.diagnostics(SCRIPT)).map(({ range }) => range.start.line);
const expectEnded = (pid) => eventually(() => expect(() => process.kill(pid, 0)).toThrow('ESRCH'));

describe('ShellCheck', () => {
  it('runs on open and on save; in between its comments move with their lines, or go', async () => {
    const tool = standIn();
    const client = await openScript(TEXT, { env: { PATH: tool.folder } });
    await expectRules(client, SCRIPT, [RULE, RULE]);
    await client.change(SCRIPT, 'echo bad again\n\n', rangeOf(2, 0, 0));
    expect(await linesOf(client)).toEqual([1, 5]);
    await client.change(SCRIPT, 'sad', rangeOf(1, 5, 8));
    expect(await linesOf(client)).toEqual([5]);
    expect(tool.runs()).toHaveLength(1);
    await client.save(SCRIPT);
    await eventually(async () => expect(await linesOf(client)).toEqual([2, 5]));
  });

  it('holds nothing up, and is ended by a newer run, a close and the end of the server', async () => {
    const tool = standIn();
    const client = await openScript(SLOW, { env: { PATH: tool.folder } });
    await expectRules(client, SCRIPT, []);
    const first = await tool.run(0);
    await client.save(SCRIPT);
    await expectEnded(first);
    const second = await tool.run(1);
    await client.close(SCRIPT);
    await expectEnded(second);
    await client.open(SCRIPT);
    const third = await tool.run(2);
    client.input.end();
    await expectEnded(third);
    expect(client.messages).toEqual([]);
  });

  it('shows as progress that the user can cancel', async () => {
    const tool = standIn();
    const capabilities = { window: { workDoneProgress: true } };
    const client = await openScript(SLOW, { env: { PATH: tool.folder }, capabilities });
    const pid = await tool.run(0);
    const { token } = await eventually(() => client.progress[0] ?? expect.fail('no progress'));
    await client.notify('window/workDoneProgress/cancel', { token });
    await expectEnded(pid);
    await eventually(() =>
      expect(client.progress).toMatchObject([{ value: { cancellable: true } }, { value: { kind: 'end' } }]),
    );
  });

  it('is said once to be missing, and is found where the setting says', async () => {
    const other = 'cloud.deploy.d/other.sh';
    const client = await openScript(TEXT, { env: { PATH: makeTree() } }, { [other]: TEXT });
    await client.open(other);
    await client.save(SCRIPT);
    await expectRules(client, other, []);
    const announce = (shellcheck) =>
      client.notify('workspace/didChangeConfiguration', { settings: { saltLint: { shellcheck } } });
    await announce({ path: standIn().program });
    await expectRules(client, SCRIPT, [RULE, RULE]);
    expect(client.messages).toEqual([expect.stringContaining('ShellCheck is not installed')]);
    await announce({ enable: false });
    await expectRules(client, SCRIPT, []);
  });

  it('is never one that an untrusted workspace names', async () => {
    const [own, named] = [standIn(), standIn()];
    const settings = { trusted: false, 'shellcheck.path': named.program };
    const files = { '.salt-lint': `shellcheck: ${named.program}\n` };
    const client = await openScript(TEXT, { env: { PATH: own.folder }, settings }, files);
    await expectRules(client, SCRIPT, [RULE, RULE]);
    expect([own.runs().length, named.runs().length]).toEqual([1, 0]);
  });

  it.each([
    ['PATH, in an untrusted workspace', false, 'not trusted'],
    ['.salt-lint, in any workspace', true, 'runs nothing from the tree'],
  ])('is not run from the workspace through %s', async (_, trusted, reason) => {
    const root = makeTree({ [SCRIPT]: TEXT });
    const tool = standIn(root);
    writeFileSync(join(root, '.salt-lint'), `shellcheck: ${tool.program}\n`);
    const client = await startServer(root, { env: { PATH: root }, settings: { trusted } });
    await client.open(SCRIPT);
    await eventually(() => expect(client.messages).toEqual([expect.stringContaining(reason)]));
    expect(tool.runs()).toEqual([]);
  });

  it.runIf(hasShellCheck())('is the real one, with its link', async () => {
    const client = await openScript('#!/bin/sh\necho "é😀" $1\n');
    const [{ range, message }] = await expectRules(client, SCRIPT, [RULE]);
    expect(range).toEqual(rangeOf(1, 11, 13));
    expect(message).toMatch(/^SC2086: .*\nsee: .*SC2086$/);
  });
});
