import { existsSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { makeTree, saltLint, saltLintJson } from './support/command.ts';

const NAME = '.salt-lint-baseline.json';
const CONFIGURATION = `salt_version: '3006.8'\nbaseline: ${NAME}\n`;
const faulty = (id) => `${id}:\n  pkg.instaled: []\n`;

/** A tree whose findings have been recorded. */
function recorded(files = { 'a.sls': faulty('one'), 'sub dir/é.sls': faulty('two') }) {
  const cwd = makeTree({ '.salt-lint': CONFIGURATION, ...files });
  expect(saltLint(['--write-baseline'], cwd).status).toBe(0);
  const text = () => readFileSync(join(cwd, NAME), 'utf8');
  return {
    cwd,
    text,
    write: (path, content) => writeFileSync(join(cwd, path), content),
    files: () => JSON.parse(text()).findings.map(({ file }) => file),
    shown: (...args) => saltLintJson(args, cwd).findings.map(({ file, line }) => `${file}:${line}`),
  };
}

it('records findings one to a line, and then hides them', () => {
  const { cwd, text, shown } = recorded();
  expect(
    text()
      .replace(/"[\da-f]{8}"/g, 'DIGEST')
      .replace(/"rule": "[^"]+"/g, 'RULE'),
  ).toBe(`{
  "salt-lint-baseline": 1,
  "findings": [
    { "file": "a.sls", RULE, "under": "one:", "line": DIGEST },
    { "file": "sub dir/é.sls", RULE, "under": "two:", "line": DIGEST }
  ]
}
`);
  expect(saltLint([], cwd)).toMatchObject({ status: 0, stderr: `salt-lint: ${NAME} hides 2 findings\n` });
  expect(shown('--no-baseline')).toHaveLength(2);
  expect(readdirSync(cwd).filter((name) => name.endsWith('.tmp'))).toEqual([]);
});

it('works by flags alone, from any folder and through a link', () => {
  const cwd = makeTree({ 'salt/a.sls': faulty('one') });
  expect(saltLint(['--write-baseline'], cwd).stderr).toContain(`recorded 1 finding in ${NAME}`);
  expect(saltLint([], cwd).status).toBe(2);
  expect(saltLint(['--baseline', `../${NAME}`], join(cwd, 'salt')).status).toBe(0);
  const elsewhere = makeTree();
  symlinkSync(cwd, join(elsewhere, 'link'));
  expect(saltLint(['--baseline', join(cwd, NAME), 'link/salt'], elsewhere).status).toBe(0);
});

it('survives moved lines, CRLF, comments and a new name, and points at the finding that is new', () => {
  const { write, shown } = recorded();
  write('a.sls', `\uFEFF${faulty('new')}\none:\n    pkg.instaled: []  # later\n`.replaceAll('\n', '\r\n'));
  write('sub dir/é.sls', faulty('renamed'));
  expect(shown()).toEqual(['a.sls:2']);
});

it('does not let a fixed finding stand for a new one elsewhere in the file', () => {
  const { write, shown } = recorded();
  write('a.sls', `one:\n  pkg.installed: []\n${faulty('new')}`);
  expect(shown()).toEqual(['a.sls:4']);
});

it('counts repeats', () => {
  const loop = '{% for a in {}.iteritems() %}{% endfor %}\n';
  const { write, shown, text } = recorded({ 'a.sls': loop.repeat(2) });
  expect(text()).toContain('"count": 2');
  write('a.sls', loop.repeat(3));
  expect(shown()).toEqual(['a.sls:3']);
});

it('prunes what is fixed or deleted, and adds nothing', () => {
  const { cwd, write, files } = recorded({ 'a.sls': faulty('a'), 'b.sls': faulty('b'), 'c.sls': faulty('c') });
  write('a.sls', '');
  rmSync(join(cwd, 'b.sls'));
  write('d.sls', faulty('d'));
  expect(saltLint([], cwd).stderr).toContain('hides 1 finding; 2 more are stale');
  const { status, stderr } = saltLint(['--prune-baseline'], cwd);
  expect([status, files()]).toEqual([2, ['c.sls']]);
  expect(stderr).toContain('removed 2 fixed findings');
});

it.each(['--write-baseline', '--prune-baseline'])('with %s keeps what the run could not judge', (flag) => {
  const { cwd, write, text } = recorded();
  const before = text();
  const expectKept = (...args) => {
    saltLint([flag, ...args], cwd);
    expect(text()).toBe(before);
  };
  expectKept('-t', '201');
  expectKept('--exclude', 'a.sls');
  expectKept('a.sls');
  expectKept('sub dir');
  write('.salt-lint', `${CONFIGURATION}rules: {${JSON.parse(before).findings[0].rule}: 'off'}\n`);
  expectKept();
  write('.salt-lint', `${CONFIGURATION}rules: {yaml/syntax-error: 'off'}\n`);
  write('a.sls', 'one: [\n');
  expectKept();
  write('a.sls', '');
  expectKept('.', 'missing.sls');
});

it('knows a fault that is shown at a sufferer', () => {
  const { shown } = recorded({
    'cloud.providers': 'aws:\n  driver: ec2\n',
    'cloud.profiles': 'web:\n  provider: aws\n  image: ami-1\n  size: t2.micro\n',
  });
  expect(shown('cloud.profiles', '--no-baseline')).not.toEqual([]);
  expect(shown('cloud.profiles')).toEqual([]);
});

it('holds no secret, and does not change with one', () => {
  const providers = (secret) =>
    `metal:\n  driver: saltify\n  password: a\n  password: ${secret}\n  dsn: a\n  dsn: swordfish\n`;
  const { text, write, shown, files } = recorded({ 'cloud.providers': providers('hunter2') });
  expect(files().length).toBeGreaterThanOrEqual(2);
  expect(text()).not.toMatch(/hunter2|swordfish/);
  write('cloud.providers', providers('another'));
  expect(shown()).toEqual([]);
});

it.each([
  ['{"salt-lint-baseline": 1, "findings": [', 'not valid JSON'],
  ['{\n<<<<<<< HEAD\n=======\n>>>>>>> other\n}', 'merge conflict at line 2'],
  ['{"salt-lint-baseline": 2}', 'needs a newer salt-lint'],
  ['{"name": "a package"}', 'not a baseline'],
  ['null', 'not a baseline'],
  ['{"salt-lint-baseline": 1, "findings": [{"file": "a"}]}', 'entry 1 of this baseline is damaged'],
])('refuses %j, and does not write over it', (content, reason) => {
  const cwd = makeTree({ 'a.sls': faulty('a'), 'old.json': content });
  for (const flags of [[], ['--write-baseline']]) {
    const { status, stdout, stderr } = saltLint(['--baseline', 'old.json', ...flags], cwd);
    expect([status, stdout]).toEqual([1, '']);
    expect(stderr).toMatch(new RegExp(`^salt-lint: old.json: .*${reason}.*\n$`));
  }
  expect(readFileSync(join(cwd, 'old.json'), 'utf8')).toBe(content);
});

it.each([
  ['--baseline none.json', 'none.json: no such baseline file'],
  ['--baseline .', '.: cannot read this baseline: it is a folder'],
  ['--baseline no/b.json --write-baseline', 'no/b.json: there is no such folder'],
  ['--prune-baseline', 'no baseline to prune'],
  ['--write-baseline --prune-baseline', 'use either'],
  ['--write-baseline --no-baseline', 'use either'],
  ['--write-baseline --diff', '--diff changes nothing'],
  ['upgrade --from 3006 --to 3007 --baseline b.json', 'upgrade takes no --baseline'],
  ['rules --write-baseline', 'rules takes no --write-baseline'],
  ['--prune-baseline show a', 'show takes no --prune-baseline'],
])('refuses %s', (args, message) => {
  const cwd = makeTree({ 'a.sls': faulty('a') });
  const { status, stderr } = saltLint(args.split(' '), cwd);
  expect(stderr).toContain(message);
  expect([status, existsSync(join(cwd, NAME))]).toEqual([1, false]);
});

it("hides a fault under its number too, in the Python salt-lint's formats", () => {
  const { cwd, text } = recorded({
    'a.sls': 'a:\n  test.nop: []\nb:\n  pkg.installed:\n    - requires:\n      - test: a\n',
  });
  expect(text()).not.toContain('"217"');
  expect(saltLint(['--json', '--no-baseline'], cwd).stdout).toContain('"217"');
  expect(saltLint(['--json'], cwd).status).toBe(0);
});

it('records nothing from standard input', () => {
  const { status, stderr } = saltLint(['--write-baseline'], makeTree(), { input: faulty('a') });
  expect([status, stderr]).toEqual([1, 'salt-lint: --write-baseline is for files, not for standard input\n']);
});
