import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { makeTree, ROOT, saltLint } from './support/command.ts';

const UPGRADE = 'upgrade --from 3006 --to 3007';
const FIXABLE = '{{sls}}: pkg.installed\n';

const helpOf = (...command) => saltLint([...command, '--help'], ROOT).stdout;
const flagsIn = (help) =>
  [...help.matchAll(/^ {2}(?:(-\w), )?(--?[\w-]+)/gm)].flatMap(([, ...names]) => names.filter(Boolean));

it('has every command and flag in the manual, and no flag there that does not exist', () => {
  const manual = readFileSync(join(ROOT, 'docs/command-line.md'), 'utf8');
  const commands = Array.from(
    helpOf()
      .split('Commands:')[1]
      .split('\n\n')[0]
      .matchAll(/^ {2}(\w+)/gm),
    ([, name]) => name,
  );
  expect(commands).toContain('upgrade');
  for (const command of commands) expect(manual).toContain(`| \`salt-lint ${command}`);
  const flags = [helpOf(), ...commands.map((command) => helpOf(command))].flatMap(flagsIn);
  const documented = Array.from(manual.matchAll(/`(--?[a-zA-Z][\w-]*)/g), ([, flag]) => flag);
  expect(new Set(documented)).toEqual(new Set(flags));
});

it.each(['', UPGRADE, 'ids --inventory x', 'coverage', 'show x', 'rules'])(
  'lists the formats in the help of %j',
  (args) => {
    const command = args.split(' ').filter(Boolean);
    const [, formats] = /; use (.*)/.exec(saltLint([...command, '--format', 'none'], makeTree()).stderr);
    expect(helpOf(...command.slice(0, 1)).replace(/\s+/g, ' ')).toContain(`--format <format> ${formats} `);
  },
);

it("lists in a command's help only the flags that it takes", () => {
  expect(flagsIn(helpOf('init'))).toEqual(['--print', '-h', '--help', '--salt-version', '--python']);
});

it.each([
  ['--diff --json', '--diff prints a diff, so it takes no --json'],
  ['--fix --format json -', '--fix prints the fixed standard input, so it takes no --format'],
  ['--fix --report sarif=out.sarif -', '--fix prints the fixed standard input, so it takes no --report'],
  ['-L --fix', "'-L' cannot be used with option '--fix'"],
  ['-T --format json', "'-T' cannot be used with option '--format <format>'"],
  [`${UPGRADE} -t 206,formatting`, '-t 206,formatting selects only numbered rules'],
  [`${UPGRADE} --stylistic`, 'upgrade takes no --stylistic, which is for a lint'],
  [`${UPGRADE} --all`, '--all needs --inventory'],
  [`${UPGRADE} --diff --inventory web.sls`, '--diff prints a diff, so it takes no --inventory'],
  ['rules -t jinja', 'rules takes no --tags, which is for a lint, upgrade and ids'],
  ['probe --format json', 'probe takes no --format'],
  ['show web --fail-on error', 'show takes no --fail-on'],
  ['coverage --exclude old', 'coverage takes no --exclude'],
  ['-t 206 -x jinja', '-x skips every rule that -t selects'],
  ['upgarde', 'did you mean `salt-lint upgrade`?'],
  ['help', 'did you mean `salt-lint --help`?'],
  ['lsp -x 206', 'lsp takes no --skip'],
])('refuses %s, rather than ignore a part of it', (args, cause) => {
  expect(saltLint(args.split(' '), makeTree({ 'web.sls': FIXABLE }))).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});

it.each([
  ['warning', 2],
  ['error', 0],
  ['never', 0],
])('heeds --fail-on %s with --diff', (severity, status) => {
  expect(saltLint(['--diff', '--fail-on', severity], makeTree({ 'web.sls': FIXABLE }))).toMatchObject({
    status,
    stdout: expect.stringContaining('+{{ sls }}'),
  });
});

it('says with --diff too that a file was not checked', () => {
  const tree = makeTree({ 'web.sls': FIXABLE });
  expect(saltLint(['--diff', '--exclude', 'web.sls', 'web.sls'], tree).stderr).toContain('web.sls was not checked');
});

it('takes the null device for an empty configuration', () => {
  const tree = makeTree({ 'web.sls': FIXABLE, '.salt-lint': 'skip_list: [206]\n' });
  expect([saltLint([], tree).status, saltLint(['-c', '/dev/null'], tree).status]).toEqual([0, 2]);
});

it('writes the same baseline in every format, and each heeds it', () => {
  const files = { 'web.sls': 'a:\n  test.nop: []\nb:\n  pkg.installed:\n    - requires:\n      - test: a\n' };
  const formats = ['--format=text', '--json', '--format=classic', '--format=sarif'];
  const baselines = formats.map((format) => {
    const tree = makeTree(files);
    saltLint(['--write-baseline', '--baseline=known.json', format], tree);
    return readFileSync(join(tree, 'known.json'), 'utf8');
  });
  expect(new Set(baselines).size).toBe(1);
  const tree = makeTree({ ...files, 'known.json': baselines[0] });
  for (const format of formats) {
    expect(saltLint(['--baseline=known.json', format], tree)).toMatchObject({
      status: 0,
      stderr: 'salt-lint: known.json hides 1 finding\n',
    });
  }
});
