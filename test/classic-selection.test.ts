import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { makeTree, saltLint, saltLintJson } from './support/command.ts';

const STATE = '{{sls}}: \n  pkg.instaled:\n    - version: 010\n';
const UNKNOWN = 'state/unknown-function';

const lintWith = (args, configuration = '', files = { 'web.sls': STATE }) =>
  saltLintJson(args, makeTree({ '.salt-lint': configuration, ...files }));
const rulesOf = ({ findings }) => findings.map(({ rule }) => rule).sort();

it.each([
  [[], '', ['201', '206', '210', UNKNOWN]],
  [['-t', '201', '-t', 'jinja'], '', ['201', '206']],
  [['-t', `210,${UNKNOWN}`], '', ['210', UNKNOWN]],
  [['-t', 'formatting', '-x', '201,206'], '', ['210']],
  [['-x', 'classic', '-x', '215'], '', [UNKNOWN]],
  [['-x201', '-x', 'state/*'], '', ['206', '210']],
  [['--no-stylistic'], '', ['210', UNKNOWN]],
  [[], 'stylistic: false', ['210', UNKNOWN]],
  [[], 'stylistic: false\nrules: {206: error}', ['206', '210', UNKNOWN]],
  [['--stylistic'], 'stylistic: false', ['201', '206', '210', UNKNOWN]],
  [['-x', '210'], "skip_list: [201, '206,state']", []],
  [['-t', '210'], 'tags: [201]', ['201', '210']],
  [[], 'tags: jinja', ['206']],
  [[], 'rules: {formatting: off, 210: warning}', ['210', UNKNOWN]],
  [
    [],
    'skip_list: [215, 218, 801, custom/a]\nrules: {218: {ignore: a}}\ntags:\nrulesdir: []\nuse_default_rules: true',
    ['201', '206', '210', UNKNOWN],
  ],
])('runs, for %j and %j, the rules %j', (args, configuration, rules) => {
  const result = lintWith(args, configuration);
  expect([rulesOf(result), result.stderr]).toEqual([rules, '']);
});

it('skips the jinja tag without the jinja family', () => {
  const files = { 'web.sls': '{{sls}}: pkg.installed\n{% if %}\n' };
  expect([...new Set(rulesOf(lintWith(['-x', 'jinja'], '', files)))]).toEqual(['jinja/syntax-error']);
  expect(rulesOf(lintWith(['-x', 'jinja/*'], '', files))).toEqual(['206']);
});

it('exempts files from a rule, a tag or a family', () => {
  const configuration = `rules:
  201:
    ignore: |
      old/*.sls
      !old/b.sls
  jinja: {ignore: b.sls}
  state: {ignore: [old]}
  '210': {ignore: '*'}
`;
  const { findings } = lintWith([], configuration, { 'old/a.sls': STATE, 'old/b.sls': STATE });
  expect(findings.map(({ file, rule }) => `${file} ${rule}`)).toEqual(['old/a.sls 206', 'old/b.sls 201']);
});

it('leaves out what --exclude covers', () => {
  const tree = makeTree({ 'old/a.sls': STATE, 'older/a.sls': STATE, 'new/a.sls': STATE, 'new/b.sls': STATE });
  const filesFor = (...args) => saltLintJson(args, tree).files;
  expect(filesFor('--exclude', 'old', '--ex=new/a.*')).toEqual(['new/b.sls', 'older/a.sls']);
  expect(filesFor('--exclude', join(tree, 'new'), 'new/a.sls', 'old')).toEqual(['old/a.sls']);
});

it('reads the configuration that -c names', () => {
  expect(rulesOf(lintWith(['-c', 'ci.yml'], '', { 'web.sls': STATE, 'ci.yml': 'tags: [210]' }))).toEqual(['210']);
});

it.each([
  ['skip_list: [950]', '.salt-lint:1:13: unknown rule "950"'],
  ['skip_list: [formating]', 'unknown tag or family "formating"; did you mean "formatting"?'],
  ['rules: {mine: {ignore: a}}', '.salt-lint:1:9: unknown tag or family "mine"'],
  ['parseable: true', '.salt-lint:1:1: unknown setting "parseable", which has no effect'],
  ['rulesdir: [rules]', 'rulesdir: folders of Python rules are not loaded'],
])('goes on past %j, which the Python salt-lint accepts, and says so', (configuration, notice) => {
  const { status, stderr } = lintWith([], configuration);
  expect(status).toBe(2);
  expect(stderr.trimEnd().split('\n')).toEqual([expect.stringContaining(notice)]);
});

it('goes on past -R, and says so', () => {
  expect(lintWith(['-R'])).toMatchObject({ status: 2, stderr: expect.stringContaining('--custom-rules FILE') });
});

it.each([
  [['-x', '999'], '', '-x: unknown rule "999"'],
  [['-t', 'deprecaton'], '', '-t: unknown tag or family "deprecaton"; did you mean "deprecation"?'],
  [['-t', '215'], '', '-t: rule 215 has been withdrawn'],
  [['-r', 'rules'], '', '-r: folders of Python rules are not loaded; write such rules in JavaScript'],
  [['--json', '--codeclimate'], '', 'use either --codeclimate or --json'],
  [['--severity', '--codeclimate'], '', 'use either --codeclimate or --severity'],
  [['--json', '--format', 'text'], '', 'use either --json or --format text'],
  [['rules', '--json'], '', 'rules takes no --json'],
  [['--nocolo'], '', "unknown option '--nocolo'"],
  [[], 'tags: [mine]', 'tags selects no rule: unknown tag or family "mine"'],
  [[], 'skip_list: [state/nope]', '.salt-lint:1:13: unknown rule "state/nope"'],
  [[], 'json: sure', '.salt-lint:1:7: json must be true or false'],
  [[], 'verbosity: high', '.salt-lint:1:12: verbosity must be a number'],
])('refuses %j with %j', (args, configuration, message) => {
  const { status, stdout, stderr } = saltLint(args, makeTree({ '.salt-lint': configuration, 'web.sls': STATE }));
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toContain(message);
});

describe('the files that the numbered rules see', () => {
  const files = {
    'README.md': 'a \n',
    'notes.yml': 'a: b \n',
    'docs/page.j2': '{{a}}\n',
    'cloud.providers': 'metal: \n  driver: saltify\n',
    'salt/web/init.sls': 'vim: pkg.installed \n',
    'salt/web/map.jinja': '{%set a = 1 %}\n',
  };
  const numbered = (...paths) =>
    saltLintJson(['-t', 'classic', ...paths], makeTree(files)).findings.map(({ file, rule }) => `${file} ${rule}`);

  it('are, in a walk, the SLS files and templates of state trees', () => {
    expect(numbered()).toEqual(['salt/web/init.sls 201', 'salt/web/map.jinja 202']);
  });

  it('are any that is named, except those of salt-cloud; and 205 is for those of no known kind', () => {
    expect(numbered('README.md', 'notes.yml', 'docs/page.j2', 'cloud.providers')).toEqual([
      'README.md 201',
      'docs/page.j2 206',
      'notes.yml 205',
      'notes.yml 201',
    ]);
  });
});

it('keeps the numbered rules out of an upgrade, and a selection of them from silencing it', () => {
  const files = { 'web.sls': '{{sls}}: \n  docker.running: []\n' };
  const report = lintWith(['upgrade', '--from', '2018.3', '--to', '3006'], 'tags: [formatting]', files);
  expect([rulesOf(report), report.existing, report.fixed]).toEqual([['state/unavailable-module'], [], []]);
});

it('changes neither data nor output with a safe fix', () => {
  const untouched = {
    'files/motd.jinja': 'Regards, \n',
    'pillar/app.sls': 'app:\n  pin: 0123\n  text: |\n    a \n    \tb\n  args:\n    - mode: 644\n  nbsp: a\u00A0b\n',
    'salt/macros.sls': '{% set text %}\na \n{% endset %}\n{% set b = "c \n" %}\n{{ text | trim }}: pkg.installed\n',
  };
  const state = (gap, mode) => `/etc/{{${gap}sls${gap}}}:${gap ? '' : ' '}\n  file.managed:\n    - mode: ${mode}\n`;
  const tree = makeTree({ ...untouched, 'web.sls': state('', '644') });
  expect(saltLint(['--fix'], tree).status).toBe(2);
  const textOf = (path) => readFileSync(join(tree, path), 'utf8');
  expect(textOf('web.sls')).toBe(state(' ', "'0644'"));
  expect(Object.keys(untouched).map(textOf)).toEqual(Object.values(untouched));
});
