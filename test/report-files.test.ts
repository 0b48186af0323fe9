import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { CLEAN, FAULTY } from './support/ci-trees.ts';
import { makeTree, saltLint } from './support/command.ts';

const UPGRADE = ['upgrade', '--from', '3005', '--to', '3006'];
const read = (tree, path) => readFileSync(join(tree, path), 'utf8');

it('writes to --output-file what it would print, without colour', () => {
  const tree = makeTree(FAULTY);
  expect(saltLint(['--output-file', 'out/new/report.txt', '--color'], tree)).toEqual({
    status: 2,
    stdout: '',
    stderr: 'salt-lint: wrote 2 findings to out/new/report.txt\n',
  });
  expect(read(tree, 'out/new/report.txt')).toBe(saltLint([], tree).stdout);
  expect(readdirSync(join(tree, 'out/new'))).toEqual(['report.txt']);
});

it.each([
  [[], ['sarif', 'junit', 'classic']],
  [UPGRADE, ['json', 'html', 'gitlab']],
])('writes further formats in one run of %j', (args, formats) => {
  const tree = makeTree(FAULTY);
  const reports = formats.flatMap((format) => ['--report', `${format}=a=${format}.out`]);
  const { stdout } = saltLint([...args, ...reports], tree);
  expect(stdout).toBe(saltLint(args, tree).stdout);
  for (const format of formats) {
    expect(read(tree, `a=${format}.out`)).toBe(saltLint([...args, '--format', format], tree).stdout);
  }
});

it('prints a further format when the first goes to a file', () => {
  const tree = makeTree(FAULTY);
  const { stdout } = saltLint(['--format', 'json', '--output-file', 'r.json', '--report', 'github=-'], tree);
  expect(stdout).toMatch(/^::error /);
  expect(JSON.parse(read(tree, 'r.json')).findings).toHaveLength(2);
});

it('replaces an earlier report, keeping its mode and a link to it', () => {
  const tree = makeTree({ ...CLEAN, 'real.json': 'an earlier and longer report' });
  chmodSync(join(tree, 'real.json'), 0o600);
  symlinkSync('real.json', join(tree, 'link.json'));
  expect(saltLint(['--report', 'gitlab=link.json'], tree).status).toBe(0);
  expect(read(tree, 'real.json')).toBe('[]\n');
  expect(statSync(join(tree, 'real.json')).mode & 0o777).toBe(0o600);
  expect(lstatSync(join(tree, 'link.json')).isSymbolicLink()).toBe(true);
});

describe('a mistake', () => {
  const FILES = { ...FAULTY, 'a.sls': 'a: test.nop\n', 'lint.cfg': '', 'notes.txt': 'notes', 'fleet.json': '{}' };

  it.each([
    [['--report', 'sarif'], '--report takes FORMAT=FILE, such as sarif=salt-lint.sarif, but got "sarif"'],
    [['--report', 'sarif='], 'but got "sarif="'],
    [['--report', 'html=r.html'], 'unknown format "html"; use text, json, '],
    [[...UPGRADE, '--report', 'sarf=r'], 'unknown format "sarf"; use text, json, markdown, html, sarif, '],
    [['--output-file', ''], 'an empty argument is not a file'],
    [['--output-file', '.git'], 'cannot write the report to .git: it is a folder'],
    [['--output-file', 'out/'], 'it is a folder'],
    [['--output-file', 'notes.txt/r'], 'notes.txt is not a folder'],
    [['--output-file', 'a.sls', 'cloud.profiles'], 'to a.sls: it is named like a file that salt-lint reads'],
    [['--output-file', 'cloud.providers'], 'it is named like a file that salt-lint reads'],
    [['--output-file', 'link'], 'it is named like a file that salt-lint reads'],
    [['--output-file', './notes.txt', 'notes.txt'], 'to ./notes.txt: this run reads it'],
    [['--output-file', 'lint.cfg', '--config', 'lint.cfg'], 'this run reads it'],
    [[...UPGRADE, '--inventory', 'fleet.json', '--output-file', 'fleet.json'], 'this run reads it'],
    [['--output-file', 'r', '--report', 'json=./r'], 'two reports would be written to ./r'],
    [['--report', 'json=-'], 'only one report can go to standard output'],
    [[...UPGRADE, '--inventory', 'fleet.json', '--plan', 'pin', '--report', 'json=r'], 'it takes no --report'],
  ])('in %j is named before anything is changed', (args, cause) => {
    const tree = makeTree(FILES);
    symlinkSync('a.sls', join(tree, 'link'));
    const { status, stdout, stderr } = saltLint([...args, '--fix', '--unsafe-fixes'], tree);
    expect([status, stdout]).toEqual([1, '']);
    expect(stderr).toContain(cause);
    for (const [path, text] of Object.entries(FILES)) expect(read(tree, path)).toBe(text);
  });

  it.each([
    [['--diff'], '--diff prints a diff, so it takes no --output-file'],
    [['-L'], "'-L' cannot be used with option '--output-file <file>'"],
    [['rules'], 'rules takes no --output-file'],
    [['coverage'], 'coverage takes no --output-file'],
    [['show', 'db'], 'show takes no --output-file'],
  ])('is not passed over with %j', (args, cause) => {
    expect(saltLint([...args, '--output-file', 'r'], makeTree(FAULTY))).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(cause),
    });
  });

  it('spares a file that only the configuration makes an input, and still writes the other reports', () => {
    const tree = makeTree({ ...CLEAN, '.salt-lint': 'kinds:\n  more.txt: cloud-profiles\n', 'more.txt': 'a: {}\n' });
    const { status, stderr } = saltLint(['--output-file', 'more.txt', '--report', 'json=r.json'], tree);
    expect([status, stderr]).toEqual([1, 'salt-lint: cannot write the report to more.txt: this run reads it\n']);
    expect(read(tree, 'more.txt')).toBe('a: {}\n');
    expect(JSON.parse(read(tree, 'r.json')).files).toContain('more.txt');
  });

  it('spares a baseline', () => {
    const tree = makeTree(FAULTY);
    saltLint(['--baseline', 'known.json', '--write-baseline'], tree);
    const baseline = read(tree, 'known.json');
    expect(saltLint(['--report', 'json=known.json'], tree).stderr).toContain('to known.json: it is a baseline');
    expect(read(tree, 'known.json')).toBe(baseline);
  });

  it.runIf(process.platform === 'linux')('names a full disk', () => {
    expect(saltLint(['--output-file', '/dev/full'], makeTree(FAULTY))).toMatchObject({
      status: 1,
      stderr: 'salt-lint: cannot write the report to /dev/full: no space left on device\n',
    });
  });
});

it('gives a classic report its doubles beside another format', () => {
  const tree = makeTree({ 'a.sls': 'a:\n\ttest.nop: []\n' });
  const { stdout } = saltLint(['--salt-version', '3006', '--report', 'classic=out'], tree);
  expect(read(tree, 'out')).toContain('[203]');
  expect(stdout).not.toContain('[203]');
});

it('keeps the numbered doubles of a classic format out of the other reports', () => {
  const tree = makeTree({ 'a.sls': 'a: \n\ttest.nop: []\n' });
  const formats = ['sarif', 'gitlab', 'json', 'text'];
  const release = ['--salt-version', '3006'];
  const reports = [...formats, 'classic'].flatMap((format) => ['--report', `${format}=out/${format}`]);
  const { stdout } = saltLint([...release, '--json', ...reports], tree);
  expect(JSON.parse(stdout).map(({ id }) => id)).toEqual(['201', '203', 'yaml/syntax-error']);
  expect(read(tree, 'out/classic')).toContain('[203]');
  for (const format of formats) {
    expect(read(tree, `out/${format}`)).toBe(saltLint([...release, '--format', format], tree).stdout);
  }
  expect(JSON.parse(read(tree, 'out/sarif')).runs[0].results.map(({ ruleId }) => ruleId)).toEqual([
    '201',
    'yaml/syntax-error',
  ]);
});
