import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it, vi } from 'vitest';
import { makeTree, ROOT } from './support/command.ts';
import { examplesOf } from './support/examples.ts';

const MINUTES = 60_000;

// Clearing up means deleting a whole node_modules.
vi.setConfig({ hookTimeout: 2 * MINUTES });

/** A user's shell has none of the variables that npm sets for this test run. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(?!config_(?:registry|cache|userconfig)$)/i.test(name)),
);
const run = (program, args, cwd) => execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });

const CONSUMER = `
import { defineRule, describe, lint, valueOf, type Finding } from 'salt-lint';
import { ruleTester } from 'salt-lint/testing';

const rule = defineRule<{ sizes: readonly string[] }>({
  id: 'custom/size',
  summary: 'A size is not allowed',
  severity: 'error',
  options: { sizes: { default: [], description: 'The allowed sizes' } },
  cloud(config, { report, options }) {
    for (const { settings } of config.machines()) {
      const size = valueOf(settings, 'size');
      if (size?.kind === 'string' && !options.sizes.includes(size.value)) report({ span: size.span, message: describe(size) });
    }
    // @ts-expect-error a problem needs a span
    report({ message: 'Nowhere' });
  },
});
ruleTester((_, body) => body())(rule, { valid: {}, invalid: {} });
export const findings: Promise<readonly Finding[]> = lint({ customRules: [rule] }).then((report) => report.findings);
`;

function expectToWork(command) {
  const cwd = makeTree();
  cpSync(join(ROOT, 'examples', 'cloud'), cwd, { recursive: true });
  const { status, stdout } = spawnSync(command, ['cloud.profiles'], { cwd, env, encoding: 'utf8' });
  expect(stdout).toContain('error[cloud/unknown-provider]');
  expect(status).toBe(2);
  expect(run(command, ['explain', 'map/include'], cwd)).toContain('comes out empty');
}

/** The files of the checkout as they are now, in a folder with nothing installed or built. */
function copyOfCheckout() {
  const copy = makeTree();
  const paths = run('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard'], ROOT).split('\0');
  for (const path of paths.filter((each) => each !== '' && existsSync(join(ROOT, each)))) {
    cpSync(join(ROOT, path), join(copy, path));
  }
  return copy;
}

// These fetch the development tools, so they run only under `npm run test:install`.
const installing = it.runIf(process.env.npm_lifecycle_event === 'test:install');

installing('works when installed from a tarball', { timeout: 10 * MINUTES }, () => {
  const [checkout, prefix] = [copyOfCheckout(), makeTree()];
  const tarball = run('npm', ['pack', '--silent'], checkout).trim().split('\n').at(-1);
  run('npm', ['install', '--global', '--offline', '--prefix', prefix, join(checkout, tarball)], prefix);
  expectToWork(join(prefix, 'bin', 'salt-lint'));

  const project = makeTree({
    ...examplesOf('docs/custom-rules.md'),
    'salt/a.sls': 'nginx:\n  pkg.latest: []\n',
    'package.json': '{}',
    'consumer.mts': CONSUMER,
    'consumer.cts': CONSUMER,
  });
  const withRules = ['--custom-rules', 'lint-rules', '--fail-on', 'never'];
  expect(run(join(prefix, 'bin', 'salt-lint'), withRules, project)).toContain('custom/no-latest');
  run('npm', ['install', '--offline', '--save-dev', join(checkout, tarball)], project);
  expect(run(process.execPath, ['check.mjs'], project)).toContain('salt/a.sls:2 custom/no-latest');
  expect(run(process.execPath, ['lint-rules/no-latest.test.mjs'], project)).toContain('pass 2');
  const tsc = [join(ROOT, 'node_modules/typescript/bin/tsc'), '--strict', '--noEmit', '--module', 'nodenext'];
  expect(
    spawnSync(process.execPath, [...tsc, 'consumer.mts', 'consumer.cts'], { cwd: project, encoding: 'utf8' }),
  ).toMatchObject({ status: 0, stdout: '' });
});

installing('works when installed from a git URL, globally or into a project', { timeout: 20 * MINUTES }, () => {
  const [checkout, prefix, project] = [copyOfCheckout(), makeTree(), makeTree({ 'package.json': '{}' })];
  const identity = ['-c', 'user.name=test', '-c', 'user.email=test@example.com', '-c', 'commit.gpgsign=false'];
  for (const args of [['init'], ['add', '.'], [...identity, 'commit', '-m', 'test']]) run('git', args, checkout);
  const url = `git+${pathToFileURL(checkout).href}`;

  run('npm', ['install', '--global', '--install-links', '--prefix', prefix, url], prefix);
  expectToWork(join(prefix, 'bin', 'salt-lint'));
  // Again without the flag, over the first: this is both the short form and an upgrade.
  run('npm', ['install', '--global', '--prefix', prefix, url], prefix);
  expectToWork(join(prefix, 'bin', 'salt-lint'));
  run('npm', ['install', '--save-dev', url], project);
  expectToWork(join(project, 'node_modules', '.bin', 'salt-lint'));
});
