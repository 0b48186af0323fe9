import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { makeTree, saltLint, saltLintJson } from './support/command.ts';

const ESCAPE = '\u001B';
const FILES = { 'web.sls': 'motd: \n  file.managed:\n    - name: /etc/{{grains.id}}/é\n' };
const TRAILING = 'This line ends in whitespace';
const PADDING = 'This Jinja expression lacks a space inside its delimiters';
const LINE = '    - name: /etc/{{grains.id}}/é';

const run = (args, files = FILES) => saltLint(args, makeTree(files));
const idsIn = (stdout) => JSON.parse(stdout).map(({ id }) => id);

describe('the classic shapes', () => {
  it('include four lines of text for each finding', () => {
    expect(run(['--format', 'classic'])).toEqual({
      status: 2,
      stderr: '',
      stdout: `[201] ${TRAILING}\nweb.sls:1\nmotd: \n\n[206] ${PADDING}\nweb.sls:3\n${LINE}\n\n`,
    });
  });

  it.each([[['--severity']], [['--sev']], [['--format', 'classic', '--severity']]])(
    'show severities for %j',
    (args) => {
      expect(run(args).stdout).toBe(
        `[201] [INFO] ${TRAILING}\nweb.sls:1\nmotd: \n\n[206] [LOW] ${PADDING}\nweb.sls:3\n${LINE}\n\n`,
      );
    },
  );

  it('include JSON on one line, in ASCII, with paths as they were typed', () => {
    expect(run(['./web.sls', '--json', '--severity']).stdout).toBe(
      `[{"id": "201", "message": "${TRAILING}", "filename": "./web.sls", "linenumber": 1, "line": "motd: ", "severity": "INFO"}, ` +
        `{"id": "206", "message": "${PADDING}", "filename": "./web.sls", "linenumber": 3, "line": "    - name: /etc/{{grains.id}}/\\u00e9", "severity": "LOW"}]\n`,
    );
  });

  it('include Code Quality, with a fingerprint of id, path, line number and line', () => {
    const fingerprint = createHash('sha256').update(`206:web.sls:3:${LINE}`).digest('hex');
    expect(run(['--codeclimate', '-t', '206', 'web.sls']).stdout).toBe(
      `[{"description": "${PADDING}", "check_name": "206", "fingerprint": "${fingerprint}", "severity": "minor", ` +
        '"location": {"path": "web.sls", "lines": {"begin": 3}}}]\n',
    );
  });

  it.each(['--json', '--codeclimate', '--severity'])('are empty for a clean run with %s', (flag) => {
    expect(run([flag], { 'web.sls': 'vim: pkg.installed\n' })).toEqual({ status: 0, stdout: '', stderr: '' });
  });

  it('have one entry for a rule and a line', () => {
    expect(idsIn(run(['--json'], { 'web.sls': '{{sls}}-{{saltenv}}: pkg.installed\n' }).stdout)).toEqual(['206']);
  });

  it('hold the findings of the other rules too', () => {
    expect(JSON.parse(run(['--json', 'salt/'], { 'salt/web.sls': 'vim:\n  pkg.instaled\n' }).stdout)).toMatchObject([
      { id: 'state/unknown-function', filename: 'salt/web.sls', linenumber: 2, severity: 'HIGH' },
    ]);
  });

  it.each(['--json', '--severity'])('show no secret and no terminal escape with %s', (flag) => {
    const { stdout } = run([flag], { 'pillar/db.sls': `db:\n  password: hunter2 \n  note: ${ESCAPE}[2J\u009B \n` });
    expect(stdout).toContain('password: ********');
    expect(stdout).toContain('note: ');
    expect(['hunter2', ESCAPE, '\u009B'].filter((text) => stdout.includes(text))).toEqual([]);
  });

  it.each([
    ['--force-color', true],
    ['--force-colour', true],
    ['--nocolor', false],
    ['--nocolour', false],
  ])('take %s', (flag, coloured) => {
    const env = coloured ? { NO_COLOR: '1' } : { FORCE_COLOR: '1' };
    expect(saltLint(['--severity', flag], makeTree(FILES), { env }).stdout.includes(ESCAPE)).toBe(coloured);
  });

  it.each([
    ['json: true', [], '[{"id": "201"'],
    ['codeclimate: true', [], '[{"description"'],
    ['severity: true', [], '[201] [INFO]'],
    ['severity: true', ['--format', 'classic'], '[201] [INFO]'],
    ['json: false', ['--json'], '[{"id": "201"'],
    ['json: true', ['--format', 'text'], 'warning[201]'],
  ])('follow %j in .salt-lint, unless the flags %j say more', (setting, args, start) => {
    expect(run(args, { ...FILES, '.salt-lint': setting }).stdout.slice(0, start.length)).toBe(start);
  });
});

describe('a fault that two rules know', () => {
  const files = { 'web.sls': 'a: pkg.installed\nb:\n  service.running:\n    - requires: [a]\n' };
  const rulesFor = (args, tree = files) => saltLintJson(args, makeTree(tree)).findings.map(({ rule }) => rule);

  it('gives one finding, which is the numbered one when the other rule is off', () => {
    expect(rulesFor([])).toEqual(['state/ignored-argument']);
    expect(rulesFor(['-t', '217'])).toEqual(['217']);
    expect(rulesFor(['-x', 'state'])).toEqual(['217']);
  });

  it('leaves a comment that silences the number in use', () => {
    const tree = { 'web.sls': 'a:\n  cmd.run:  # noqa: 901\n    - name: b\n    - quiet: true\n' };
    expect(rulesFor([], tree)).toEqual(['state/unavailable-argument']);
  });

  it('keeps its number in the classic shapes', () => {
    expect(idsIn(run(['--json'], files).stdout)).toEqual(['217', 'state/ignored-argument']);
  });

  it('keeps its weight where the other finding holds on only some releases', () => {
    const tree = { 'web.sls': 'a:\n  virt.saved: []\n' };
    expect(saltLintJson([], makeTree(tree)).findings).toContainEqual(
      expect.objectContaining({ rule: '904', severity: 'warning' }),
    );
    expect(rulesFor(['--salt-version', '3008'], tree)).toEqual(['state/unavailable-module']);
  });
});

describe('the lists', () => {
  it('give two lines for each rule with -L', () => {
    const { status, stdout } = run(['-L']);
    expect(status).toBe(0);
    expect(stdout).toMatch(/^201: A line ends in whitespace\n Whitespace at the end[^\n]+\n202: /);
    expect(stdout).toMatch(/^(?:\S+: .+\n .+\n)+$/);
  });

  it('give the rules of each tag and family with -T', () => {
    const lines = run(['-T']).stdout.split('\n');
    expect(lines).toContain("jinja ['[202]', '[206]', '[209]', '[211]']");
    expect(lines).toContainEqual(expect.stringMatching(/^jinja\/\* \[.*'\[jinja\/missing-import\]'/));
  });

  it('include the page of a number', () => {
    expect(run(['explain', '206']).stdout).toMatch(/^206 \(warning\)\n\nA Jinja expression/);
    expect(saltLintJson(['explain', '206'], makeTree())).toMatchObject({
      tags: ['formatting', 'jinja'],
      stylistic: true,
      classicSeverity: 'LOW',
    });
  });
});

it.each([
  [['-v'], {}],
  [['-vv'], {}],
  [[], { '.salt-lint': 'verbosity: 1\n' }],
])('names each file on stderr for %j and %j', (args, others) => {
  const { stdout, stderr } = run([...args, '--json'], { ...FILES, ...others });
  expect([idsIn(stdout), stderr]).toEqual([['201', '206'], 'salt-lint: checked web.sls\n']);
});

it('prints its name with its version', () => {
  expect(run(['--vers']).stdout).toMatch(/^salt-lint \d+\.\d+\.\d+\n$/);
});
