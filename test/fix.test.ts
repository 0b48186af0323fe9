import { spawnSync } from 'node:child_process';
import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { makeTree, saltLint } from './support/command.ts';

const OLD = 'metal:\n  provider: saltify\n  grains:\n    release: 18.10 # kept\n';
const NEW = "metal:\n  driver: saltify\n  grains:\n    release: '18.10' # kept\n";
const textOf = (tree, path = 'cloud.providers') => readFileSync(join(tree, path), 'utf8');

it('makes the safe fixes, and a second run changes nothing', () => {
  const tree = makeTree({ 'cloud.providers': OLD });
  expect(saltLint(['--fix'], tree)).toMatchObject({ status: 0, stderr: 'salt-lint: fixed 2 findings in 1 file\n' });
  expect(saltLint(['--fix'], tree).stderr).toContain('fixed 0 findings');
  expect([textOf(tree), readdirSync(tree)]).toEqual([NEW, ['cloud.providers']]);
});

it('keeps line ends, the byte order mark, accents, the mode and a missing last newline', () => {
  const saved = (text) => `\uFEFF# Zürich 🧂\n${text}`.replaceAll('\n', '\r\n').trimEnd();
  const tree = makeTree({ 'cloud.providers': saved(OLD) });
  chmodSync(join(tree, 'cloud.providers'), 0o640);
  saltLint(['--fix'], tree);
  expect([textOf(tree), statSync(join(tree, 'cloud.providers')).mode & 0o777]).toEqual([saved(NEW), 0o640]);
});

it('makes an unsafe fix only when asked, and reports it otherwise', () => {
  const tree = makeTree({ 'cloud.providers': `${NEW}  ssh_usernam: root\n` });
  expect(saltLint(['--fix'], tree)).toMatchObject({ status: 2, stdout: expect.stringContaining('ssh_usernam') });
  expect(saltLint(['--fix', '--unsafe-fixes'], tree).status).toBe(0);
  expect(textOf(tree)).toContain('ssh_username: root');
});

it('fixes what an upgrade brings', () => {
  const tree = makeTree({ 'cloud.providers': OLD });
  expect(saltLint(['upgrade', '--from', '2016.11.10', '--to', '2017.7.0', '--fix'], tree).status).toBe(0);
  expect(textOf(tree)).toBe(OLD.replace('provider', 'driver'));
});

it('prints a diff that applies, and changes nothing itself', () => {
  const tree = makeTree({ 'cloud.providers': OLD.replaceAll('\n', '\r\n').trimEnd() });
  const { status, stdout } = saltLint(['--diff'], tree);
  expect([status, textOf(tree).includes('provider:')]).toEqual([2, true]);
  expect(spawnSync('git', ['apply'], { cwd: tree, input: stdout }).status).toBe(0);
  expect(textOf(tree)).toBe(NEW.replaceAll('\n', '\r\n').trimEnd());
});

it('hides secrets in a diff', () => {
  const { stdout } = saltLint(
    ['--diff'],
    makeTree({ 'cloud.providers': `${OLD}  password: 012345\n  win_password: hunter2\n` }),
  );
  expect(stdout).toContain('+  password: ********');
  expect(stdout).not.toMatch(/012345|hunter2/);
});

it('leaves a read-only file whole, and fixes the others', () => {
  const tree = makeTree({ 'a/cloud.providers': OLD, 'b/cloud.providers': OLD });
  chmodSync(join(tree, 'a/cloud.providers'), 0o444);
  expect(saltLint(['--fix'], tree)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('a/cloud.providers was not fixed: it is read-only'),
  });
  expect([textOf(tree, 'a/cloud.providers'), textOf(tree, 'b/cloud.providers')]).toEqual([OLD, NEW]);
});

it('writes through a link only within the paths given', () => {
  const tree = makeTree({ 'kept/providers.txt': OLD, 'etc/cloud.profiles': '' });
  symlinkSync('../kept/providers.txt', join(tree, 'etc/cloud.providers'));
  expect(saltLint(['--fix', 'etc'], tree).stderr).toContain('link to a file outside the paths given');
  expect(textOf(tree, 'kept/providers.txt')).toBe(OLD);
  saltLint(['--fix'], tree);
  expect([textOf(tree, 'kept/providers.txt'), lstatSync(join(tree, 'etc/cloud.providers')).isSymbolicLink()]).toEqual([
    NEW,
    true,
  ]);
});

it('does not fix a file that is not UTF-8', () => {
  const bytes = Buffer.from(`# Zürich\n${OLD}`, 'latin1');
  const tree = makeTree({ 'cloud.providers': bytes });
  expect(saltLint(['--fix'], tree).stderr).toContain('it is not UTF-8');
  expect(readFileSync(join(tree, 'cloud.providers'))).toEqual(bytes);
});

it.each([[['--fix', '--diff']], [['--unsafe-fixes']], [['rules', '--fix']], [['--diff', '--format', 'json']]])(
  'refuses %j',
  (args) => {
    expect(saltLint(args, makeTree({ 'cloud.providers': OLD }))).toMatchObject({ status: 1, stdout: '' });
  },
);
