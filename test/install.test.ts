import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { makeTree, ROOT } from './support/command.ts';

const MINUTES = 60_000;

/** A user's shell has none of the variables that npm sets for this test run. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(?!config_(?:registry|cache|userconfig)$)/i.test(name)),
);
const run = (program, args, cwd) => execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });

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
