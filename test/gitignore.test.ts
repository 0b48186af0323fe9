import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { makeTree, saltLintJson } from './support/command.ts';

const states = (...paths) => Object.fromEntries(paths.map((path) => [path, '']));
const checked = (args, cwd) => saltLintJson(args, cwd).files;

it('leaves out just what git does', () => {
  const cwd = makeTree({
    ...states(
      'a.sls',
      'A.old.sls',
      'keep.old.sls',
      'root.sls',
      'private.sls',
      'UPPER.sls',
      'gen/a.sls',
      'gen/keep.sls',
    ),
    ...states(
      'x/root.sls',
      'x/b.old.sls',
      'x/c.old.sls',
      'x/gen/a.sls',
      'x/gen/d.old.sls',
      'x/y/local.sls',
      'local.sls',
    ),
    ...states('[odd]/gen/a.sls', 'é é/a.sls', '.../a.sls'),
    '.gitignore': '\uFEFF*.old.sls\r\n!keep.old.sls\r\n/root.sls\r\ngen/\r\n!gen/keep.sls\r\nupper.sls\r\né é/\r\n',
    'x/.gitignore': '# mine\n!b.old.sls\n!gen/\nlocal.sls',
    '[odd]/.gitignore': '!gen\n',
    '.git/info/exclude': 'private.sls\n',
  });
  const git = (args, folder) =>
    execFileSync('git', ['-c', 'core.excludesFile=', '-c', 'core.ignoreCase=false', ...args], {
      cwd: folder,
      encoding: 'utf8',
      stdio: 'pipe',
    });
  git(['init'], cwd);
  for (const folder of [cwd, join(cwd, 'x')]) {
    const listed = git(['ls-files', '-z', '--others', '--exclude-standard'], folder).split('\0');
    expect(checked([], folder)).toEqual(listed.filter((path) => path.endsWith('.sls')).sort());
  }
  expect(checked([], cwd)).toHaveLength(9);
  expect(checked(['--no-gitignore'], cwd)).toHaveLength(18);
});

it('checks a file or a folder that is named outright', () => {
  const cwd = makeTree({ ...states('a.sls', 'b.sls', 'out/c.sls', 'all/d.sls'), '.gitignore': 'a.sls\nout/\nall/*\n' });
  expect(checked([], cwd)).toEqual(['b.sls']);
  expect(checked(['a.sls', 'out', 'all'], cwd)).toEqual(['a.sls', 'all/d.sls', 'out/c.sls']);
});

it('stops at the root of a repository, and finds the exclusions of a linked work tree', () => {
  const cwd = makeTree({
    ...states('inner/a.sls', 'inner/b.sls'),
    '.gitignore': 'a.sls\n',
    'inner/.git': 'gitdir: ../store/worktrees/inner\n',
    'store/worktrees/inner/commondir': '../..\n',
    'store/info/exclude': 'b.sls\n',
  });
  expect(checked([], cwd)).toEqual(['inner/a.sls']);
  expect(checked([], join(cwd, 'inner'))).toEqual(['a.sls']);
});

it('still uses ignored files as context', () => {
  const cwd = makeTree({
    '.gitignore': 'secret*\n',
    'cloud.providers.d/open.conf': 'open:\n  driver: saltify\n',
    'cloud.providers.d/secret.conf': 'metal:\n  driver: saltify\n  password: hunter2\n',
    'cloud.profiles.d/web.conf': 'web:\n  provider: metal\n',
    'salt/top.sls': "base:\n  '*':\n    - secret\n",
    'salt/secret.sls': 'a:\n  pkg.instaled: []\n',
  });
  expect(saltLintJson([], cwd)).toMatchObject({ status: 0, findings: [] });
  expect(saltLintJson(['--no-gitignore'], cwd).status).toBe(2);
});

it('applies to an upgrade', () => {
  const cwd = makeTree({ ...states('a.sls', 'b.sls'), '.gitignore': 'a.sls\n' });
  expect(checked(['upgrade', '--from', '3006', '--to', '3007'], cwd)).toEqual(['b.sls']);
  expect(checked(['upgrade', '--from', '3006', '--to', '3007', '--no-gitignore'], cwd)).toEqual(['a.sls', 'b.sls']);
});
