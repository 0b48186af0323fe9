import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const COMMAND = join(ROOT, 'dist', 'salt-lint.cjs');

/** Writes the files to a folder that lasts until the test ends. */
export function makeTree(files = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'salt-lint-')));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

/** Whether to run the tests that need the real ShellCheck. Where it is required, they fail without it. */
export function hasShellCheck() {
  return Boolean(process.env.REQUIRE_SHELLCHECK) || spawnSync('shellcheck', ['--version']).status === 0;
}

/** Runs the built command. ShellCheck is off unless it is asked for, and then has a cache of its own. */
export function saltLint(args, cwd, { env = {}, input = '', shellcheck = false } = {}) {
  const switches = shellcheck ? [] : ['--no-shellcheck'];
  const cache = shellcheck ? { XDG_CACHE_HOME: makeTree() } : {};
  const { status, stdout, stderr } = spawnSync(process.execPath, [COMMAND, ...switches, ...args], {
    cwd,
    input,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
    env: {
      ...process.env,
      NO_COLOR: undefined,
      FORCE_COLOR: undefined,
      NODE_EXTRA_CA_CERTS: undefined,
      ...cache,
      ...env,
    },
  });
  return { status, stdout, stderr };
}

/** The same with `--format json`, with the fields of the report beside the status. */
export function saltLintJson(args, cwd, options) {
  const { status, stdout, stderr } = saltLint([...args, '--format', 'json'], cwd, options);
  if (stdout === '') throw new Error(`exit ${status} with no report: ${stderr}`);
  return { status, stderr, ...JSON.parse(stdout) };
}
