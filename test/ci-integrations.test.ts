import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { CLEAN, FAULTY } from './support/ci-trees.ts';
import { COMMAND, hasShellCheck, makeTree, ROOT } from './support/command.ts';
import { hasProgram } from './support/programs.ts';

const textOf = (path) => readFileSync(join(ROOT, path), 'utf8');
const action = parse(textOf('action.yml'));
/** The examples in the manual, each of which starts with a comment that names its file. */
const examples = Object.fromEntries(
  Array.from(textOf('docs/ci.md').matchAll(/```yaml\n# (\.\S+)\n([^]*?)```/g), ([, path, text]) => [path, text]),
);

describe('the action', () => {
  /** Runs its steps as GitHub's runner would. */
  function run(given, files = FAULTY) {
    const [cwd, runner] = [makeTree(files), makeTree({ output: '', summary: '' })];
    const fill = (text) =>
      text.replace(/\$\{\{ inputs\.(\S+) \}\}/, (_, name) => given[name] ?? action.inputs[name].default ?? '');
    const results = action.runs.steps.map((step) =>
      spawnSync('bash', ['--noprofile', '--norc', '-eo', 'pipefail', '-c', step.run], {
        cwd: join(cwd, fill(step['working-directory'] ?? '.')),
        encoding: 'utf8',
        env: {
          PATH: process.env.PATH,
          GITHUB_ACTION_PATH: ROOT,
          GITHUB_OUTPUT: join(runner, 'output'),
          GITHUB_STEP_SUMMARY: join(runner, 'summary'),
          ...Object.fromEntries(Object.entries(step.env ?? {}).map(([name, value]) => [name, fill(value)])),
        },
      }),
    );
    const [output, summary] = ['output', 'summary'].map((name) => readFileSync(join(runner, name), 'utf8'));
    return { ...results.at(-1), cwd, output, summary };
  }

  it('annotates, fails, and writes SARIF', () => {
    const { status, stdout, output, cwd } = run({ 'sarif-file': 'my report.sarif' });
    expect([status, output]).toEqual([2, 'exit-code=2\n']);
    expect(stdout).toMatch(/^::error file=cloud.profiles,line=2,/);
    expect(JSON.parse(readFileSync(join(cwd, 'my report.sarif'), 'utf8')).runs[0].results).toHaveLength(2);
  });

  it.each([
    [{ 'fail-on': 'never' }, 0, '::warning '],
    [{ 'salt-version': '3006.1', args: '--format\r\njson\r\n' }, 2, '"3006.1"'],
    [{ paths: 'cloud.providers\nupgrade\n' }, 1, 'upgrade: no such file'],
    [{ paths: '--version' }, 1, '--version: no such file'],
    [{ 'working-directory': '.git', paths: '../cloud.profiles' }, 2, 'file=cloud.profiles,'],
    [{ 'upgrade-to': '3007' }, 1, 'upgrade-to needs salt-version'],
    [{ baseline: 'none.json' }, 1, 'none.json'],
  ])('takes %j', (inputs, code, text) => {
    const { status, stdout, stderr, output } = run(inputs);
    expect([status, output]).toEqual([code, `exit-code=${code}\n`]);
    expect(stdout + stderr).toContain(text);
  });

  it("puts an upgrade's report in the job's summary", () => {
    const files = { ...CLEAN, 'cloud.providers': CLEAN['cloud.providers'].replace('driver', 'provider') };
    const { status, stdout, summary } = run({ 'salt-version': '2015.8', 'upgrade-to': '2017.7' }, files);
    expect(status).toBe(2);
    expect(stdout).toContain('title=salt-lint cloud/missing-driver');
    expect(summary).toMatch(/^# .*2015\.8.* to 2017\.7/);
  });

  it('lets no shell read an input', () => {
    for (const { run: script } of action.runs.steps) expect(script).not.toContain('${{');
    const { stdout, cwd } = run({ paths: '$(touch made); *' });
    expect(stdout).toContain('$(touch made); *: no such file');
    expect(existsSync(join(cwd, 'made'))).toBe(false);
  });

  it.runIf(hasShellCheck())('has scripts that ShellCheck accepts', () => {
    for (const { run: input } of action.runs.steps) {
      const args = ['--shell=bash', '--norc', '-'];
      expect(spawnSync('shellcheck', args, { input: `set -e\n${input}`, encoding: 'utf8' }).stdout).toBe('');
    }
  });

  it('has each of its inputs in the manual', () => {
    for (const name of Object.keys(action.inputs)) expect(textOf('docs/ci.md')).toContain(`| \`${name}\``);
  });
});

it.runIf(hasProgram('actionlint', 'REQUIRE_ACTIONLINT'))('has workflows that actionlint accepts', () => {
  const own = readdirSync(join(ROOT, '.github/workflows')).map((name) => `.github/workflows/${name}`);
  const shown = Object.entries(examples).filter(([path]) => path.startsWith('.github/'));
  expect(shown.length).toBeGreaterThan(1);
  const cwd = makeTree({
    '.git/HEAD': '',
    'action.yml': textOf('action.yml'),
    ...Object.fromEntries(own.map((path) => [path, textOf(path)])),
    // As a local action, it has the names of its inputs checked too.
    ...Object.fromEntries(shown.map(([path, text]) => [path, text.replaceAll('OWNER/salt-lint@REF', './')])),
  });
  expect(spawnSync('actionlint', [], { cwd, encoding: 'utf8' })).toMatchObject({ status: 0, stdout: '', stderr: '' });
});

it('shows a GitLab job that writes the reports which it names', () => {
  const { script, artifacts } = parse(examples['.gitlab-ci.yml'])['salt-lint'];
  const cwd = makeTree(FAULTY);
  const args = script.at(-1).split(' ').slice(1);
  expect(spawnSync(process.execPath, [COMMAND, ...args], { cwd }).status).toBe(2);
  expect(JSON.parse(readFileSync(join(cwd, artifacts.reports.codequality), 'utf8'))).toHaveLength(2);
  expect(readFileSync(join(cwd, artifacts.reports.junit), 'utf8')).toContain('<testsuites');
});

it.each([
  ['salt/web/init.sls', true],
  ['cloud', true],
  ['etc/salt/cloud.profiles', true],
  ['etc/salt/cloud.providers.d/aws.conf', true],
  ['cloud.maps.d/site.map', true],
  ['owncloud', false],
  ['cloud/notes.txt', false],
  ['init.sls.bak', false],
])('gives %s to the pre-commit hook: %s', (path, isGiven) => {
  const [{ id, files }] = parse(textOf('.pre-commit-hooks.yaml'));
  expect(id).toBe(parse(examples['.pre-commit-config.yaml']).repos[0].hooks[0].id);
  expect(new RegExp(files.replace(/^\(\?x\)|\s/g, '')).test(path)).toBe(isGiven);
});
