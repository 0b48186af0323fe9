import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, linkSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { COMMAND, makeTree, saltLint } from './support/command.ts';

const OLD = '{{sls}}: pkg.installed\nvim: pkg.instaled\n';
const NEW = OLD.replace('{{sls}}', '{{ sls }}');
const FILES = { 'web.sls': OLD, 'report.txt': 'earlier\n', 'known.json': '{"salt-lint-baseline":1,"findings":[]}' };

/** Each command that writes, its file, and a part of what it writes. */
const WRITERS = [
  ['--fix .', 'web.sls', NEW],
  ['--write-baseline --baseline known.json .', 'known.json', '"206"'],
  ['--output-file report.txt .', 'report.txt', 'warning[206]'],
  ['init', '.salt-lint', 'salt_version'],
];

const contentOf = (tree) =>
  Object.fromEntries(readdirSync(tree).map((name) => [name, readFileSync(join(tree, name), 'utf8')]));

function inShell(script, args, cwd) {
  return spawnSync('sh', ['-c', script, process.execPath, COMMAND, ...args.split(' ')], { cwd, encoding: 'utf8' });
}

/** Has the command send itself a signal when its draft is written, but not yet in place. */
function interrupting(signal) {
  const hook = `const fs = require('node:fs');
    const { fsyncSync } = fs;
    fs.fsyncSync = (descriptor) => (process.kill(process.pid, '${signal}'), fsyncSync(descriptor));`;
  return ['--require', join(makeTree({ 'hook.cjs': hook }), 'hook.cjs')];
}

describe.skipIf(process.platform === 'win32').each(WRITERS)('%s', (args, name, written) => {
  it('changes nothing where no file may grow', () => {
    const tree = makeTree(FILES);
    const { status, stderr } = inShell('ulimit -f 0; exec "$0" "$@"', args, tree);
    expect([status, contentOf(tree)]).toEqual([1, FILES]);
    expect(stderr.trimEnd().split('\n').at(-1)).toMatch(new RegExp(`^salt-lint: .*${name}.*: file too large$`));
  });

  it.runIf(name in FILES)('leaves a read-only file alone', () => {
    const tree = makeTree(FILES);
    chmodSync(join(tree, name), 0o444);
    const { status, stderr } = saltLint(args.split(' '), tree);
    expect([status, contentOf(tree)]).toEqual([1, FILES]);
    expect(stderr).toMatch(new RegExp(`${name}.*: (?:it is read-only|permission denied)\n`));
  });

  // Root may write to any folder.
  it.skipIf(process.getuid?.() === 0)('leaves a read-only folder alone', () => {
    const tree = makeTree(FILES);
    chmodSync(tree, 0o555);
    const { status, stderr } = saltLint(args.split(' '), tree);
    chmodSync(tree, 0o755);
    expect([status, contentOf(tree)]).toEqual([1, FILES]);
    expect(stderr).toMatch(new RegExp(`${name}.*: (?:its folder is read-only|permission denied)\n`));
  });

  it.each(['SIGINT', 'SIGTERM'])('finishes its file before it ends on %s', (sent) => {
    const tree = makeTree(FILES);
    const command = [...interrupting(sent), COMMAND, ...args.split(' ')];
    const { signal, stderr } = spawnSync(process.execPath, command, { cwd: tree, encoding: 'utf8' });
    expect([signal, stderr]).toEqual([
      sent,
      expect.stringMatching(/^salt-lint: interrupted; every file is whole.*\n$/),
    ]);
    expect(contentOf(tree)).toEqual({ ...FILES, [name]: expect.stringContaining(written) });
  });

  it('does its work, with the same exit code, when nobody reads its output', async () => {
    const tree = makeTree(FILES);
    const child = spawn(process.execPath, [COMMAND, ...args.split(' ')], { cwd: tree });
    child.stdout.destroy();
    child.stderr.destroy();
    const [status] = await once(child, 'exit');
    expect(status).toBe(saltLint(args.split(' '), makeTree(FILES)).status);
    expect(contentOf(tree)).toEqual({ ...FILES, [name]: expect.stringContaining(written) });
  });
});

it.runIf(existsSync('/dev/full')).each(['.', '--help', '--diff .', '--fix --stdin-filename a.sls'])(
  'says that the output of %s found no room',
  (args) => {
    expect(inShell('"$0" "$@" <web.sls >/dev/full', args, makeTree(FILES))).toMatchObject({
      status: 1,
      stderr: 'salt-lint: cannot write to standard output: no space left on device\n',
    });
  },
);

describe('a fix stays within the paths given', () => {
  const linked = (link) => {
    const tree = makeTree({ 'outside/web.sls': OLD, 'salt/top.sls': '' });
    link(join(tree, 'outside/web.sls'), join(tree, 'salt/web.sls'));
    return { tree, textOf: (folder) => readFileSync(join(tree, folder, 'web.sls'), 'utf8') };
  };

  it.each(['salt', 'salt/web.sls'])('with a symbolic link in %s', (path) => {
    const { tree, textOf } = linked(symlinkSync);
    expect(saltLint(['--fix', path], tree).stderr).toContain('salt/web.sls was not fixed: it is a link');
    expect(textOf('outside')).toBe(OLD);
  });

  it('with a linked folder, unless that is the path', () => {
    const tree = makeTree({ 'outside/web.sls': OLD, 'salt/top.sls': '' });
    symlinkSync('../outside', join(tree, 'salt/formula'));
    saltLint(['--fix', 'salt'], tree);
    expect(contentOf(join(tree, 'outside'))).toEqual({ 'web.sls': OLD });
    saltLint(['--fix', 'salt/formula'], tree);
    expect(contentOf(join(tree, 'outside'))).toEqual({ 'web.sls': NEW });
  });

  it('with a hard link', () => {
    const { tree, textOf } = linked(linkSync);
    saltLint(['--fix', 'salt'], tree);
    expect([textOf('salt'), textOf('outside')]).toEqual([NEW, OLD]);
  });

  it('with standard input named after a link', () => {
    const { tree, textOf } = linked(symlinkSync);
    expect(saltLint(['--fix', '--stdin-filename', 'salt/web.sls'], tree, { input: OLD }).stdout).toBe(NEW);
    expect(textOf('outside')).toBe(OLD);
  });
});
