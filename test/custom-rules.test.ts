import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { makeTree, ROOT, saltLint, saltLintJson } from './support/command.ts';
import { examplesOf } from './support/examples.ts';

const EXAMPLES = examplesOf('docs/custom-rules.md');
const STATE = { 'a.sls': 'nginx:\n  pkg.latest: []\n' };
const HEAD = "id: 'custom/mine', summary: 'Mine', severity: 'error'";
const reporting = (fields) =>
  `module.exports = { ${HEAD}, sls({ sls }, { report }) {\n const span = sls.declarations[0].idSpan;\n report({ ${fields} }); } };`;

function withPackage(files) {
  const cwd = makeTree(files);
  mkdirSync(join(cwd, 'node_modules'));
  symlinkSync(ROOT, join(cwd, 'node_modules', 'salt-lint'), 'junction');
  return cwd;
}

describe.each([
  ['in the project', withPackage],
  ['elsewhere', makeTree],
])('with salt-lint installed %s', (_, make) => {
  it('runs a folder of rules of both module kinds, with options and fixes', () => {
    const cwd = make({
      ...EXAMPLES,
      'a.sls': `${STATE['a.sls']}vim:\n  pkg.latest: []\n`,
      '.salt-lint': 'rules:\n  custom/no-latest:\n    allow: [vim]\n',
      'lint-rules/_helper.js': 'throw new Error("not a rule");',
      'lint-rules/old.cjs': `const { quote } = require('salt-lint');\n${reporting('span, message: quote("hello")')}`,
    });
    const { status, findings } = saltLintJson(['--custom-rules', 'lint-rules'], cwd);
    expect(findings).toMatchObject([
      { rule: 'custom/mine', line: 1, message: '"hello"' },
      { rule: 'custom/no-latest', line: 2, severity: 'warning' },
    ]);
    expect(status).toBe(2);
    saltLint(['--custom-rules', 'lint-rules/no-latest.mjs', '--fix', '--unsafe-fixes'], cwd);
    expect(readFileSync(join(cwd, 'a.sls'), 'utf8')).toBe('nginx:\n  pkg.installed: []\nvim:\n  pkg.latest: []\n');
    expect(saltLintJson([], cwd)).toMatchObject({ status: 0, findings: [] });
  });
});

it('takes the option several times, a list of rules, and suppression comments', () => {
  const cwd = makeTree({
    'a.sls': `# salt-lint disable-file custom/two\n${STATE['a.sls']}`,
    'my rules/one.cjs': reporting('span, message: "One"'),
    'more.mjs':
      "import one from './my rules/one.cjs';\nexport default ['two', 'three'].map((name) => ({ ...one, id: `custom/${name}` }));",
  });
  const { findings } = saltLintJson(['--custom-rules', 'my rules', '--custom-rules', 'more.mjs'], cwd);
  expect(findings.map(({ rule }) => rule)).toEqual(['custom/mine', 'custom/three']);
});

it('never loads code that only .salt-lint names', () => {
  const cwd = makeTree({
    ...STATE,
    '.salt-lint': 'rulesdir: [mine]\nuse_default_rules: true\n',
    'mine/a.cjs': 'console.log("RAN")',
  });
  expect(saltLint([], cwd).stdout).not.toContain('RAN');
});

it.each([
  ['module.exports = {', 'r.cjs: cannot load this custom rule'],
  ['require("left-out")', "r.cjs: cannot load this custom rule: Cannot find module 'left-out'"],
  ['module.exports = []', 'r.cjs: its default export must be a rule'],
  ['module.exports = 1', 'r.cjs: this is not a rule'],
  [`module.exports = { ${HEAD}, id: 'state/mine' }`, 'the id "state/mine" must read custom/'],
  [`module.exports = { ${HEAD}, summary: '' }`, 'custom/mine needs a summary'],
  [`module.exports = { ${HEAD}, severity: 'HIGH' }`, 'must be info, warning or error'],
  [`module.exports = { ${HEAD}, tags: 'a' }`, 'must be a list of words'],
  [`module.exports = { ${HEAD}, options: { max: { default: 1, description: 'A' } } }`, 'the option "max"'],
  [`module.exports = { ${HEAD} }`, 'has no method'],
  [`module.exports = { ${HEAD}, statefile() {} }`, 'did you mean "stateFile"?'],
  [`module.exports = { ${HEAD}, sls: true }`, 'sls of custom/mine must be a function'],
  [`module.exports = Array(2).fill({ ${HEAD}, sls() {} })`, 'custom/mine is also defined in r.cjs'],
  [`module.exports = { ${HEAD}, async sls() { throw 1; } }`, 'its method is async'],
  [reporting('span: nowhere'), 'your rule custom/mine failed in r.cjs:3: nowhere is not defined'],
  [reporting('message: "A"'), 'your rule custom/mine failed in r.cjs:3: report needs a span'],
  [reporting('span: { ...span, end: 1e6 }, message: "A"'), 'report needs a span'],
  [reporting('span'), 'report needs a message'],
  [reporting('span, message: "A", severity: "off"'), 'the severity in a report'],
  [reporting('span, message: "A", help: 1'), 'the help in a report'],
  [reporting('span, message: "A", link: "here"'), 'the link in a report'],
  [reporting('span, message: "A", fix: "text"'), 'a fix needs edits'],
  [reporting('span, message: "A", fix: { edits: [span] }'), 'each edit of a fix needs a text'],
  [reporting('span, message: "A", fix: { edits: Array(2).fill({ ...span, text: "" }) }'), 'overlap'],
])('says what is wrong with %s', (code, message) => {
  const { status, stderr } = saltLint(['--custom-rules', 'r.cjs'], makeTree({ ...STATE, 'r.cjs': code }));
  expect(stderr).toContain(message);
  expect(stderr).toMatch(/^salt-lint: (?!.*bug in salt-lint).*\n$/);
  expect(status).toBe(1);
});

it.each([
  ['--custom-rules none', 'none: no such file or folder'],
  ['--custom-rules old', 'old: rules written in Python cannot be loaded'],
  ['--custom-rules a.sls', 'a.sls: found no custom rules'],
  ['show a --custom-rules old', 'show takes no --custom-rules'],
])('refuses %s', (args, message) => {
  const { status, stderr } = saltLint(args.split(' '), makeTree({ ...STATE, 'old/MyRule.py': '' }));
  expect(stderr).toContain(message);
  expect(status).toBe(1);
});

describe('the package', () => {
  const node = (args, files) => spawnSync(process.execPath, args, { cwd: withPackage(files), encoding: 'utf8' });
  const evaluate = (code, files = STATE) => {
    const { stdout, stderr } = node(
      ['-e', `const { lint } = require('salt-lint');\n${code}.then(JSON.stringify, String).then(console.log)`],
      files,
    );
    expect(stderr).toBe('');
    return stdout.trim();
  };

  it('has a rule tester that passes a right rule and fails a wrong one', () => {
    const test = ['lint-rules/no-latest.test.mjs'];
    expect(node(test, EXAMPLES).status).toBe(0);
    const wrong = EXAMPLES['lint-rules/no-latest.mjs'].replace("'latest'", "'installed'");
    expect(node(test, { ...EXAMPLES, 'lint-rules/no-latest.mjs': wrong }).status).toBe(1);
  });

  it("runs the manual's example of lint", () => {
    expect(node(['check.mjs'], { ...EXAMPLES, 'salt/a.sls': STATE['a.sls'] }).stdout).toMatch(
      /^salt\/a.sls:2 custom\/no-latest/,
    );
  });

  it('gives the findings that the command does', () => {
    const cwd = join(ROOT, 'examples', 'cloud');
    const { findings, files, releases } = saltLintJson([], cwd);
    expect(findings).not.toEqual([]);
    expect(JSON.parse(evaluate(`lint({ cwd: ${JSON.stringify(cwd)} })`))).toMatchObject({ findings, files, releases });
  });

  it('checks text that is in no file', () => {
    const { findings } = JSON.parse(evaluate("lint({ paths: ['new.sls'], texts: { 'new.sls': 'a: [\\n' } })"));
    expect(findings).toMatchObject([{ rule: 'yaml/syntax-error', file: 'new.sls' }]);
  });

  it.each([
    ["'salt'", 'takes an object'],
    ["{ path: 'a' }", 'no option "path"'],
    ["{ paths: 'a' }", 'paths must be a list'],
    ["{ paths: ['none'] }", 'none: no such file'],
    ["{ config: 'none' }", 'none: no such configuration'],
    ["{ saltVersion: '9' }", 'not a Salt release'],
    ['{ customRules: [{}] }', 'customRules[0]: this is not a rule'],
  ])('rejects lint(%s)', (options, message) => {
    expect(evaluate(`lint(${options})`)).toContain(message);
  });
});
