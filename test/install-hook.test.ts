import { execFileSync, spawnSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { FAULTY } from './support/ci-trees.ts';
import { makeTree, ROOT } from './support/command.ts';
import { hasProgram } from './support/programs.ts';

const MINUTES = 60_000;

// It fetches the development tools, so it runs only under `npm run test:install`.
const installing = process.env.npm_lifecycle_event === 'test:install';

it.runIf(installing && hasProgram('pre-commit', 'REQUIRE_PRE_COMMIT'))(
  'is installed and run by pre-commit',
  { timeout: 15 * MINUTES },
  () => {
    const files = Object.entries({ ...FAULTY, 'salt/a b.sls': 'a:\n  pkg.instaled: []\n', 'notes.txt': '' });
    const cwd = makeTree(Object.fromEntries(files.filter(([path]) => path !== '.git/HEAD')));
    // A user's shell has none of the variables that npm sets for this test run.
    const inherited = Object.entries(process.env).filter(
      ([name]) => !/^npm_(?!config_(?:registry|cache|userconfig)$)/i.test(name),
    );
    const options = { cwd, env: { ...Object.fromEntries(inherited), PRE_COMMIT_HOME: makeTree() }, encoding: 'utf8' };
    for (const args of [
      ['init', '--quiet'],
      ['add', '.'],
    ]) {
      execFileSync('git', args, options);
    }

    const { status, stdout } = spawnSync('pre-commit', ['try-repo', ROOT, 'salt-lint', '--all-files'], options);
    expect(stdout).toContain('- exit code: 2');
    expect(stdout).toContain('--> cloud.profiles:2:13');
    expect(stdout).toContain('--> salt/a b.sls:2:');
    expect(stdout).not.toContain('notes.txt');
    expect(status).toBe(1);
  },
);
