import { spawnSync } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { FAULTY } from './support/ci-trees.ts';
import { COMMAND, hasShellCheck, makeTree, saltLint } from './support/command.ts';
import { hasProgram } from './support/programs.ts';

const ERASE_LINE = '\r\x1B[K';

/** Has the command's clock move by this much each time that it is read, so that no test depends on real time. */
function clock(milliseconds) {
  const folder = makeTree({ 'clock.cjs': `let now = 0; Date.now = () => (now += ${milliseconds});` });
  return { NODE_OPTIONS: `--require ${JSON.stringify(join(folder, 'clock.cjs'))}` };
}

/** What appears on a terminal, which util-linux's `script` provides. */
function onTerminal(args, env, files = FAULTY) {
  return spawnSync('script', ['--quiet', '--command', `"$NODE" "$COMMAND" --no-color ${args}`, '/dev/null'], {
    cwd: makeTree(files),
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'pipe'],
    env: {
      ...process.env,
      SHELL: '/bin/sh',
      TERM: 'xterm',
      XDG_CACHE_HOME: makeTree(),
      NODE: process.execPath,
      COMMAND,
      ...env,
    },
  }).stdout;
}

describe.runIf(hasProgram('script', 'REQUIRE_SHELLS'))('on a terminal', () => {
  it.each([
    ['', /^error\[cloud\/unknown-provider\]/],
    ['upgrade --from 3005 --to 3006', /^Moving from/],
    ['--output-file report.txt', /^salt-lint: wrote 2 findings/],
  ])('a long run of %j counts files, and clears the line first', (args, report) => {
    const screen = onTerminal(args, clock(2000));
    expect(screen).toMatch(/Checking: 2 files, \d+ s, cloud\.pro/);
    expect(screen.split(ERASE_LINE).at(-1)).toMatch(report);
  });

  it.each(['--diff', '--fix', 'upgrade --from 2017.7 --to 3006 --diff'])(
    'shows progress while %j works out its fixes',
    (args) => {
      const screen = onTerminal(args, clock(2000), { 'a.sls': "{% for k, v in {'a': 1}.iteritems() %}{% endfor %}\n" });
      expect(screen).toMatch(/Checking: 1 file.*(?:--- a\/a\.sls|fixed 1 finding)/s);
    },
  );

  it.runIf(availableParallelism() > 1)('goes on while the second thread is awaited', () => {
    const files = Object.fromEntries(Array.from({ length: 160 }, (_, index) => [`s${index}.sls`, '']));
    const screen = onTerminal('', clock(2000), files);
    expect(screen).toContain('Checking: templates and Python');
    expect(screen.split(ERASE_LINE).at(-1)).toMatch(/^No findings in 160 files/);
  });

  it('shows progress while the report goes to a pipe, and none of it there', () => {
    const screen = onTerminal('--format json > report.json; cat report.json', clock(2000));
    expect(screen).toContain('Checking: 1 file');
    expect(JSON.parse(screen.split(ERASE_LINE).at(-1)).findings).toHaveLength(2);
  });

  it.runIf(hasShellCheck())('counts the scripts that ShellCheck has done', () => {
    const screen = onTerminal('', clock(2000), { ...FAULTY, 'cloud.deploy.d/a.sh': '#!/bin/sh\necho done\n' });
    expect(screen).toContain('ShellCheck: 1 of 1 script');
    expect(screen.split(ERASE_LINE).at(-1)).not.toContain('ShellCheck: ');
  });

  it.each([
    ['a short run', 0, 'xterm'],
    ['a dumb terminal', 2000, 'dumb'],
  ])('shows none for %s', (_, step, TERM) => {
    expect(onTerminal('', { ...clock(step), TERM })).toMatch(/^error\[/);
  });
});

it('shows none in a pipe', () => {
  expect(saltLint([], makeTree(FAULTY), { env: { ...clock(2000), TERM: 'xterm' } })).toMatchObject({
    status: 2,
    stderr: '',
  });
});
