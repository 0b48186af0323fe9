import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { makeTree, saltLint } from './support/command.ts';
import { hasProgram } from './support/programs.ts';

/** What is typed before a tab, and the arguments that it should become. */
const CASES = [
  ['upg', 'upgrade'],
  ['--format json upg', '--format json upgrade'],
  ['--salt-ver', '--salt-version'],
  ['--salt-version 2015.8.8.', '--salt-version 2015.8.8.2'],
  ['--format sa', '--format sarif'],
  ['--format=sa', '--format=sarif'],
  ['--format ht', '--format ht'],
  ['upgrade --format ht', 'upgrade --format html'],
  ['--fail-on ne', '--fail-on never'],
  ['--report ju', '--report junit='],
  ['--config web', '--config web server.sls'],
  ['web', 'web server.sls'],
  ['x.sls upg', 'x.sls upg'],
  ['--config upgrade --inv', '--config upgrade --inv'],
  ['upgrade --inv', 'upgrade --inventory'],
  ['upgrade --to 2015.8.8.', 'upgrade --to 2015.8.8.2'],
  ['upgrade --from 3006 web', 'upgrade --from 3006 web server.sls'],
  ['ids --plan pi', 'ids --plan pin'],
  ['explain cloud/unknown-prov', 'explain cloud/unknown-provider'],
  ['rules --outp', 'rules --outp'],
  ['-x cloud/unknown-prov', '-x cloud/unknown-provider'],
  ['--custom-rules web', '--custom-rules web server.sls'],
  ['rules web', 'rules web'],
  ['completion fi', 'completion fish'],
];

function prepare(shell) {
  const cwd = makeTree({ 'web server.sls': '' });
  const home = makeTree({ '_salt-lint': saltLint(['completion', shell], cwd).stdout });
  return { cwd, home, env: { PATH: process.env.PATH, HOME: home, SHELL: '/bin/sh', TERM: 'dumb' } };
}

/** Types each case and a tab into an interactive shell, where salt-lint only prints its arguments. */
function typeInto(shell, start, setup) {
  const { cwd, home, env } = prepare(shell);
  writeFileSync(join(home, 'setup'), `${setup}\nsalt-lint() { printf '\\nGOT %s END\\n' "$*"; }\n`);
  const input = ['. ~/setup', ...CASES.map(([typed]) => `salt-lint ${typed}\t`), 'exit', ''].join('\n');
  const options = { cwd, env, input, encoding: 'utf8', timeout: 50_000 };
  const { stdout } = spawnSync('script', ['--quiet', '--command', start, '/dev/null'], options);
  return Array.from(stdout.matchAll(/^GOT (.*) END/gm), ([, args]) => args);
}

const EXPECTED = CASES.map(([, completed]) => completed);

describe.runIf(hasProgram('script', 'REQUIRE_SHELLS'))('at the prompt', () => {
  it.runIf(hasProgram('bash', 'REQUIRE_SHELLS'))('of bash', () => {
    expect(typeInto('bash', 'bash --norc -i', '. ~/_salt-lint')).toEqual(EXPECTED);
  });

  it.runIf(hasProgram('zsh', 'REQUIRE_SHELLS')).each([
    ['sourced', 'autoload -U compinit; compinit -u -D; . ~/_salt-lint'],
    ['on fpath', 'fpath=(~ $fpath); autoload -U compinit; compinit -u -D'],
  ])('of zsh, %s', (_, setup) => {
    // zsh ends a flag that takes a value with "=".
    const completed = typeInto('zsh', 'zsh -f -i', setup).map((args) => args.replace(/(--[\w-]+)=$/, '$1'));
    expect(completed).toEqual(EXPECTED);
  });
});

it.runIf(hasProgram('fish', 'REQUIRE_SHELLS'))('completes in fish', () => {
  const { cwd, env } = prepare('fish');
  const program = 'source ~/_salt-lint; for typed in $argv; complete -C "salt-lint $typed"; echo END; end';
  const args = ['--no-config', '-c', program, '--', ...CASES.map(([typed]) => typed)];
  const { stdout, stderr } = spawnSync('fish', args, { cwd, env, encoding: 'utf8' });
  expect(stderr).toBe('');
  const offers = stdout.split('END\n');
  const completed = CASES.map(([typed], index) => {
    const word = typed.split(' ').at(-1);
    // fish also offers what merely contains the letters.
    const matches = offers[index].split('\n').flatMap((line) => (line.startsWith(word) ? line.split('\t')[0] : []));
    return matches.length === 0 ? typed : typed.slice(0, -word.length) + matches.join('|');
  });
  expect(completed).toEqual(EXPECTED);
});

it('offers each command the formats that it takes', () => {
  const cwd = makeTree();
  const script = saltLint(['completion', 'fish'], cwd).stdout;
  const needed = { upgrade: ['--from=3006', '--to=3007'], ids: ['--inventory=x'], show: ['x'], explain: ['x'] };
  const offers = [...script.matchAll(/__salt_lint_runs ?(\w*)' -l format -r -f -a '(.*?)'/g)];
  expect(offers.length).toBeGreaterThan(5);
  for (const [, command, formats] of offers) {
    const { stderr } = saltLint([command, ...(needed[command] ?? []), '--format', 'none'].filter(Boolean), cwd);
    expect(/; use (.*)/.exec(stderr)[1].split(/, | or /)).toEqual(formats.split(' '));
  }
});

it.each([
  [['tcsh'], "'tcsh' is invalid for argument 'SHELL'. Allowed choices are bash, zsh, fish"],
  [['bash', '--format', 'json'], 'completion takes no --format'],
])('refuses %j', (args, cause) => {
  expect(saltLint(['completion', ...args], makeTree())).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});
