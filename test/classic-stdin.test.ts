import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { COMMAND, makeTree, saltLint, saltLintJson } from './support/command.ts';

const FILES = {
  'salt/top.sls': "base:\n  '*': [web]\n",
  'salt/web/init.sls': 'vim: pkg.installed \n',
  'salt/web/conf.sls': '',
};
const PIPED = '{{sls}}: pkg.installed\n';
const ON_DISK = 'salt/web/init.sls 201';

const found = (args, input, files = FILES) =>
  saltLintJson(args, makeTree(files), { input }).findings.map(({ file, rule }) => `${file} ${rule}`);

it.each([
  [[], PIPED, ['<stdin>.sls 206']],
  [['-'], PIPED, ['<stdin>.sls 206']],
  [['-', 'salt'], PIPED, ['<stdin>.sls 206', ON_DISK]],
  [['salt'], PIPED, [ON_DISK]],
  [[], '', [ON_DISK]],
  [['-'], '', []],
  [['--stdin-filename', 'salt/web/init.sls'], PIPED, ['salt/web/init.sls 206']],
  [['--stdin-filename', 'salt/web/init.sls'], '', []],
  [['--stdin-filename', 'salt/new/a.b.sls', '-'], 'a: pkg.latest\n', ['salt/new/a.b.sls 214']],
])('with %j and the input %j finds %j', (args, input, findings) => {
  expect(found(args, input)).toEqual(findings);
});

it('takes the neighbours of the named file as context', () => {
  const args = ['--stdin-filename', 'salt/web/init.sls'];
  expect(found(args, 'include:\n  - .conf\n')).toEqual([]);
  expect(found(args, 'include:\n  - .cnof\n')).toEqual(['salt/web/init.sls state/missing-include']);
});

it.each([
  ['a pillar', 'users:\n  ann:\n    groups: [adm]\n'],
  ['a top file', "base:\n  '*':\n    - web\n"],
  ['a state with a relative include', 'include:\n  - .conf\n\nvim: pkg.installed\n'],
])("passes %s that an editor's plug-in pipes with no name", (_, input) => {
  const folder = join(makeTree(FILES), 'salt/web');
  expect(saltLint(['--json'], folder, { input })).toEqual({ status: 0, stdout: '', stderr: '' });
});

it.each(['</dev/null', '<&-'])('lints the working directory with %s', (redirection) => {
  const { stdout } = spawnSync('sh', ['-c', `"$0" "$1" --json ${redirection}`, process.execPath, COMMAND], {
    cwd: makeTree(FILES),
    encoding: 'utf8',
  });
  expect(JSON.parse(stdout)).toMatchObject([{ filename: 'salt/web/init.sls' }]);
});

it.each([
  ['salt', 2],
  ['-L', 0],
])('does not wait for an open pipe, given %s', async (arg, status) => {
  const child = spawn(process.execPath, [COMMAND, arg], { cwd: makeTree(FILES), stdio: ['pipe', 'ignore', 'ignore'] });
  expect(await once(child, 'exit')).toEqual([status, null]);
});

describe('fixing standard input', () => {
  it('prints the fixed text and what is left, and writes no file', () => {
    const tree = makeTree(FILES);
    const input = '\uFEFF{{sls}}: \r\n  cmd.wait';
    const { status, stdout, stderr } = saltLint(['--fix', '--stdin-filename', 'salt/web/init.sls'], tree, { input });
    expect([status, stdout]).toEqual([2, '\uFEFF{{ sls }}:\r\n  cmd.wait']);
    expect(stderr).toMatch(/^salt-lint: salt\/web\/init.sls:2:3 warning\[213\] [^\n]+\n$/);
    expect(readFileSync(join(tree, 'salt/web/init.sls'), 'utf8')).toBe(FILES['salt/web/init.sls']);
  });

  it('passes on a text with nothing to fix', () => {
    const [tree, input] = [makeTree(), 'vim: pkg.installed\n'];
    expect(saltLint(['--fix'], tree, { input })).toEqual({ status: 0, stdout: input, stderr: '' });
    expect(readdirSync(tree)).toEqual([]);
  });

  it('prints a diff with --diff', () => {
    expect(saltLint(['--diff'], makeTree(), { input: PIPED }).stdout).toContain('\n+{{ sls }}: pkg.installed\n');
  });
});

it.each([
  [['--stdin-filename', 'a.sls', 'salt'], '--stdin-filename names standard input'],
  [['--stdin-filename', 'salt'], '--stdin-filename takes the path of a file'],
  [['--fix', '-', 'salt'], '--fix prints the fixed standard input'],
])('refuses %j', (args, message) => {
  const { status, stdout, stderr } = saltLint(args, makeTree(FILES), { input: PIPED });
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toContain(message);
});
