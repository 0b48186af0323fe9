import { existsSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { makeTree, saltLint, saltLintJson } from './support/command.ts';

const PINNED = { 'ci/requirements.txt': '\nsalt==3006.10\n', 'a.sls': 'a:\n  test.nop: []\n' };
const written = (tree) => readFileSync(join(tree, '.salt-lint'), 'utf8');

it('sets the release that the tree installs, and says where it was found', () => {
  const tree = makeTree(PINNED);
  expect(saltLint(['init'], tree)).toMatchObject({ status: 0, stderr: expect.stringContaining('for Salt 3006.10') });
  expect(written(tree)).toContain('#   3006.10 in ci/requirements.txt:2 (a Python requirement)\n');
  expect(saltLintJson([], tree)).toMatchObject({ stderr: '', releases: ['3006.10'] });
});

it('lists sources that disagree, and sets none', () => {
  const tree = makeTree({ ...PINNED, 'odd\nsalt_version: 3005\n.conf': 'script_args: stable 3007.1\n' });
  expect(saltLint(['init'], tree).stderr).toContain('the tree names Salt 3006.10 and 3007.1, so set salt_version');
  expect(written(tree)).toMatch(/^# {3}3006\.10 in ci.*\n# {3}3007\.1 in odd.*\(bootstrap arguments\)$/m);
  expect(written(tree)).not.toMatch(/^[^#\n]/m);
  expect(saltLintJson([], tree).releases.length).toBeGreaterThan(1);
});

it('shows settings that load once their comment marks are removed', () => {
  const tree = makeTree({ 'a.sls': PINNED['a.sls'] });
  expect(saltLint(['init'], tree).stderr).toContain('the tree names no release');
  writeFileSync(join(tree, '.salt-lint'), written(tree).replace(/^# (?=[a-z ])/gm, ''));
  expect(written(tree)).toMatch(/^exclude_paths:/m);
  expect(saltLint(['--write-baseline'], tree).status).toBe(0);
  expect(saltLintJson([], tree)).toMatchObject({ stderr: '', releases: ['3006.9'] });
});

it('prefers its flags, and takes a folder', () => {
  const tree = makeTree(PINNED);
  saltLint(['init', tree, '--salt-version', '2019.2', '--python', '2'], makeTree());
  expect(written(tree).match(/^\w.*/gm)).toEqual(["salt_version: '2019.2'", 'python: 2']);
});

it('points editors to the schema where the package is installed in the tree', () => {
  const schema = 'node_modules/salt-lint/schema/salt-lint.schema.json';
  const firstLine = (files) => saltLint(['init', '--print'], makeTree(files)).stdout.split('\n')[0];
  expect(firstLine({ [schema]: '{}' })).toBe(`# yaml-language-server: $schema=./${schema}`);
  expect(firstLine({})).not.toContain('schema');
});

it('never overwrites, and prints with --print', () => {
  const tree = makeTree({ ...PINNED, '.salt-lint': 'skip_list: [204]\n' });
  expect(saltLint(['init'], tree)).toMatchObject({ status: 1, stderr: expect.stringContaining('already exists') });
  expect(saltLint(['init', '--print'], tree).stdout).toContain("\nsalt_version: '3006.10'\n");
  expect(written(tree)).toBe('skip_list: [204]\n');
});

it('does not write through a dangling link', () => {
  const tree = makeTree();
  symlinkSync('elsewhere', join(tree, '.salt-lint'));
  expect([saltLint(['init'], tree).status, existsSync(join(tree, 'elsewhere'))]).toEqual([1, false]);
});

it.each([
  [['nowhere'], 'nowhere: no such folder'],
  [['--salt-version', '2017.8'], '"2017.8" is not a Salt release'],
  [['--config', 'other'], 'init takes no --config'],
  [['--output-file', 'other'], 'init takes no --output-file'],
])('writes nothing for %j', (args, cause) => {
  const tree = makeTree();
  expect(saltLint(['init', ...args], tree)).toMatchObject({ status: 1, stderr: expect.stringContaining(cause) });
  expect(existsSync(join(tree, '.salt-lint'))).toBe(false);
});
