import { chmodSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { makeTree, saltLint, saltLintJson } from './support/command.ts';

const SCRIPT = 'cloud.deploy.d/minion.sh';
const TREE = { [SCRIPT]: '#!/bin/sh\necho a\n' };
const COMMENT = { line: 2, column: 1, endLine: 2, endColumn: 5, level: 'warning', code: 2000, message: 'Hm.' };

/** A program that answers as ShellCheck does, and counts its runs. */
function standIn({ version = '0.9.0', name = 'shellcheck', answer = '' } = {}) {
  const folder = makeTree({
    runs: '',
    [name]: `#!${process.execPath}
const fs = require('node:fs');
if (process.argv[2] === '--version') console.log('version: ${version}');
else {
  fs.readFileSync(0);
  fs.appendFileSync(__dirname + '/runs', '.');
  ${answer || `console.log('${JSON.stringify({ comments: [COMMENT] })}'); process.exitCode = 1;`}
}`,
  });
  chmodSync(join(folder, name), 0o755);
  return { folder, program: join(folder, name), runs: () => readFileSync(join(folder, 'runs'), 'utf8').length };
}

const run = (tree, env, args = []) => saltLintJson(args, tree, { shellcheck: true, env });
const codes = ({ findings }) => findings.map(({ variety }) => variety);

describe('running ShellCheck', () => {
  it('merges its comments, and shows no progress in a pipe', () => {
    const result = run(makeTree(TREE), { PATH: standIn().folder });
    expect(result).toMatchObject({ status: 2, stderr: '', findings: [{ file: SCRIPT, line: 2, endColumn: 5 }] });
  });

  it('gets through more scripts than run at once, and checks equal ones once', () => {
    const tool = standIn();
    const files = Array.from({ length: 12 }, (_, index) => [
      `cloud.deploy.d/${index}.sh`,
      `#!/bin/sh\necho ${index % 6}\n`,
    ]);
    expect(run(makeTree(Object.fromEntries(files)), { PATH: tool.folder }).findings).toHaveLength(12);
    expect(tool.runs()).toBe(6);
  });

  it('is turned off by the flag and by the configuration', () => {
    const tool = standIn();
    expect(run(makeTree(TREE), { PATH: tool.folder }, ['--no-shellcheck']).findings).toEqual([]);
    expect(run(makeTree({ ...TREE, '.salt-lint': 'shellcheck: off\n' }), { PATH: tool.folder }).findings).toEqual([]);
    expect(tool.runs()).toBe(0);
  });

  it('says once that it is missing, and only if there is a script', () => {
    const env = { PATH: makeTree() };
    const { status, stderr } = run(makeTree({ ...TREE, 'a/.salt-lint': 'python: 3\n', [`a/${SCRIPT}`]: ':\n' }), env);
    expect(status).toBe(0);
    expect(stderr).toMatch(/^salt-lint: ShellCheck is not installed[^\n]*\n$/);
    expect(run(makeTree({ 'tool.sh': ':\n' }), env).stderr).toBe('');
  });

  it('goes on without one that is too old', () => {
    const result = run(makeTree(TREE), { PATH: standIn({ version: '0.4.6' }).folder });
    expect(result).toMatchObject({ status: 0, stderr: expect.stringContaining('0.4.6 is older than') });
  });

  it.each([
    ['process.exitCode = 4', 'exited with code 4'],
    ['process.kill(process.pid, "SIGKILL")', 'ended by SIGKILL'],
    ['console.log("hello")', 'not a report'],
    ['console.log(JSON.stringify({ comments: [{ line: 0 }] }))', 'not a report'],
  ])('fails the run when it does %s', (answer, cause) => {
    const { status, stderr } = run(makeTree(TREE), { PATH: standIn({ answer }).folder });
    expect(status).toBe(1);
    expect(stderr).toMatch(new RegExp(`^salt-lint: ShellCheck failed on ${SCRIPT}: .*${cause}.*\n$`));
  });
});

describe('the cache', () => {
  it('answers for the same text and version, and for no other', () => {
    const [tool, newer, tree] = [standIn(), standIn({ version: '0.11.0' }), makeTree(TREE)];
    const env = { PATH: tool.folder, XDG_CACHE_HOME: makeTree() };
    expect([run(tree, env), run(makeTree(TREE), env)].map(codes)).toEqual([['SC2000'], ['SC2000']]);
    expect(tool.runs()).toBe(1);
    run(tree, { ...env, PATH: newer.folder });
    writeFileSync(join(tree, SCRIPT), '#!/bin/sh\necho b\n');
    run(tree, env);
    expect([tool.runs(), newer.runs()]).toEqual([2, 1]);
  });

  it('tells builds between two releases apart', () => {
    const tools = ['v0.9.0', 'v0.9.0-12-gabc1234'].map((version) => standIn({ version }));
    const [tree, cache] = [makeTree(TREE), makeTree()];
    for (const { folder } of tools) run(tree, { PATH: folder, XDG_CACHE_HOME: cache });
    expect(tools.map(({ runs }) => runs())).toEqual([1, 1]);
  });

  it('passes over a damaged entry', () => {
    const [tool, tree, cache] = [standIn(), makeTree(TREE), makeTree()];
    run(tree, { PATH: tool.folder, XDG_CACHE_HOME: cache });
    const folder = join(cache, 'salt-lint', 'shellcheck');
    for (const name of readdirSync(folder)) writeFileSync(join(folder, name), '{"comments": [');
    expect(codes(run(tree, { PATH: tool.folder, XDG_CACHE_HOME: cache }))).toEqual(['SC2000']);
    expect(tool.runs()).toBe(2);
  });

  it('is not needed', () => {
    const result = run(makeTree(TREE), { PATH: standIn().folder, XDG_CACHE_HOME: join(makeTree({ a: '' }), 'a') });
    expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining('could not be cached') });
  });
});

describe('choosing the program', () => {
  const configured = (program) => makeTree({ ...TREE, '.salt-lint': `shellcheck: ${program}\n` });

  it('takes a name on PATH, or a path outside the tree', () => {
    const tool = standIn({ name: 'shellcheck-0.11' });
    expect(codes(run(configured('shellcheck-0.11'), { PATH: tool.folder }))).toEqual(['SC2000']);
    expect(codes(run(configured(tool.program), { PATH: '' }))).toEqual(['SC2000']);
  });

  it.each([
    ['/bin/sh', 'a program named shellcheck'],
    ['./tools/shellcheck', 'a name on PATH or an absolute path'],
    ['[a]', 'must be a word'],
  ])('refuses %s', (program, cause) => {
    const { status, stderr } = saltLint([], configured(program), { shellcheck: true });
    expect(status).toBe(1);
    expect(stderr).toMatch(new RegExp(`^salt-lint: .salt-lint:1:13: .*${cause}`));
  });

  it('refuses a path in the tree, even where it is a link that leads out', () => {
    const [tool, tree] = [standIn(), makeTree(TREE)];
    symlinkSync(tool.program, join(tree, 'shellcheck'));
    writeFileSync(join(tree, '.salt-lint'), `shellcheck: ${tree}/shellcheck\n`);
    const { status, stderr } = saltLint([SCRIPT], tree, { shellcheck: true });
    expect([status, tool.runs()]).toEqual([1, 0]);
    expect(stderr).toContain('runs nothing from the tree');
  });

  it('does not look in the working directory, even if PATH says so', () => {
    const [tool, tree] = [standIn(), makeTree(TREE)];
    symlinkSync(tool.program, join(tree, 'shellcheck'));
    expect(run(tree, { PATH: '.:' }).stderr).toContain('not installed');
  });
});
