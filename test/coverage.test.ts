import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { makeTree, ROOT, saltLint, saltLintJson } from './support/command.ts';

const TOY = readFileSync(join(ROOT, 'examples/bootstrap/toy.sh'), 'utf8');
const DEBIAN = '--platform=debian:12:x86_64';
const run = (args, files = {}) => saltLint(['coverage', ...args], makeTree({ 'toy.sh': TOY, ...files }));
const json = (args, files = {}) => saltLintJson(['coverage', ...args], makeTree({ 'toy.sh': TOY, ...files }));

it('gives a row for each platform and request', () => {
  const { status, rows } = json(['toy.sh', '--platform=amazon:2023', '--request=', '--request', '-P  git']);
  expect(status).toBe(2);
  expect(rows).toMatchObject(
    ['x86_64', 'aarch64'].flatMap((arch) => [
      { platform: `amazon:2023:${arch}`, request: '', outcome: 'refused', install: null, line: 65 },
      { platform: `amazon:2023:${arch}`, request: '-P  git', outcome: 'dispatches', reason: null, line: null },
    ]),
  );
});

it('keeps support, maintenance and dispatch apart', () => {
  const { stdout } = run(['toy.sh', '--salt-version=3006.5', '--platform=debian:10', '--platform=amazon:2023']);
  expect(stdout).toMatch(/debian:10 +x86_64 aarch64 +yes +ended 2024-06 +REFUSED/);
  expect(stdout).toContain('toy.sh:65: the script finds no install function');
  expect(stdout).toContain('tried: install_amzn_2023_onedir, install_amzn_onedir');
  expect(stdout).toContain('nearest: install_amzn_2_onedir');
});

it('fails only for rows that were asked for or that Salt supports', () => {
  expect(run(['toy.sh', DEBIAN]).status).toBe(0);
  expect(run(['toy.sh', '--salt-version=3000']).status).toBe(0);
  expect(run(['toy.sh', '--salt-version=3006']).status).toBe(2);
  expect(run(['toy.sh', '--fail-on=never']).status).toBe(0);
});

it('shows what an update gains and loses', () => {
  const files = { 'new.sh': TOY.replace('amzn_2_onedir', 'amzn_onedir').replace('-lt 11', '-lt 12') };
  const args = ['new.sh', '--against=toy.sh', '--platform=amazon:2023:x86_64', '--platform=debian:11:x86_64', DEBIAN];
  expect(json(args, files).changes).toEqual([
    { kind: 'gained', platform: 'amazon:2023:x86_64', request: '' },
    { kind: 'lost', platform: 'debian:11:x86_64', request: '' },
  ]);
  expect(run(args, files).stdout).toMatch(/Lost\n {2}debian:11\n[^]*Gained\n {2}amazon:2023\n/);
});

it('describes the bundled script when given none', () => {
  const amazon = (release) => json(['--salt-version', release, '--platform=amazon:2023:aarch64']).rows[0];
  expect(amazon('3006.5')).toMatchObject({ reason: 'no-install-function', support: { 3006.5: 'supported' } });
  expect(amazon('3006.10')).toMatchObject({ install: 'install_amazon_linux_ami_2023_onedir' });
  expect(json([DEBIAN]).stderr).toContain('pass --salt-version');
  expect(json([DEBIAN, '--request=stable 3006.x']).rows[0].outcome).toBe('unknown');
});

it("keeps users' text as text", () => {
  const request = "--request=git '<b>|*x*\x1B[2J'";
  expect(run(['toy.sh', DEBIAN, request, '--format=markdown']).stdout).toContain("\\<b\\>\\|\\*x\\*\uFFFD\\[2J'");
  expect(run(['toy.sh', DEBIAN, request]).stdout).not.toContain('\x1B');
});

it.each([
  ['a syntax error', `${TOY}if true\n`, 'syntax-error', 'syntax error'],
  ['an endless loop', `while :; do :; done\n${TOY}`, 'endless-loop', 'own.sh:1: this loop never ends'],
  ['nothing but an endless loop', 'while :; do :; done\n', 'endless-loop', 'never ends'],
  ['no dispatch', 'echo hello\n', 'no-dispatch', 'never calls an install function'],
  ['no text', '', 'no-dispatch', 'never calls an install function'],
])('says so when a script has %s', (_, text, reason, message) => {
  expect(json(['own.sh', DEBIAN], { 'own.sh': text })).toMatchObject({
    status: 2,
    rows: [{ outcome: 'unknown', reason }],
  });
  expect(run(['own.sh'], { 'own.sh': text }).stdout).toContain(message);
});

it.each([
  [TOY.replaceAll('\n', '\r\n'), 'Windows line endings'],
  [`\uFEFF${TOY}`, 'byte order mark'],
])('says what sh makes of a script saved on Windows (%#)', (text, notice) => {
  const { stderr, rows } = json(['own.sh', DEBIAN], { 'own.sh': text });
  expect(stderr).toContain(notice);
  expect(rows[0].outcome).toBe('dispatches');
});

it.each([
  [['none.sh'], 'none.sh: no such file'],
  [['.'], 'it is a folder'],
  [['binary'], 'binary file'],
  [['toy.sh', '--against=none.sh'], 'none.sh: no such file'],
  [['--platform=debain:12:x86_64'], 'the nearest system is debian'],
  [['--platform=debian:12:amd64'], 'x86_64 and aarch64'],
  [["--request=git 'a"], 'a quote is not closed'],
  [['--salt-version=2014.7.0'], 'predates 2016'],
  [['--format=xml'], 'text, json or markdown'],
])('refuses %j', (args, message) => {
  expect(run(args, { binary: '\0' })).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});

describe("a user's platform", () => {
  const withPlatform = (yaml) => ({ '.salt-lint': `platforms:\n  ${yaml}\n` });

  it('is renumbered from the one that it is like', () => {
    const files = withPlatform('amazon:2027:x86_64: {like: "amazon:2023", supported: true, end_of_life: 2000-01-31}');
    expect(json(['toy.sh', '--platform=amazon:2027:x86_64'], files).rows).toMatchObject([
      { tried: ['install_amzn_2027_onedir', 'install_amzn_onedir'], maintained: false, support: { 3006: 'supported' } },
    ]);
    expect(json(['--platform=amazon:2027:x86_64'], files).rows[0].outcome).toBe('unknown');
  });

  it.each([
    ['corp: {}', 'OS:VERSION:ARCH'],
    ['a:1:b: {}', 'needs like, files or lsb_release'],
    ['a:1:b: {like: beos}', 'unknown platform "beos"'],
    ['a:1:b: {file: {}}', 'did you mean "files"?'],
    ['a:1:b: {files: {etc/x: y}}', 'not an absolute path'],
    ['a:1:b: {lsb_release: {id: A}}', 'needs id and release'],
    ['a:1:b: {like: "debian:12", end_of_life: soon}', 'must be a date'],
  ])('is refused with its line: %s', (yaml, message) => {
    const { status, stderr } = run(['toy.sh'], withPlatform(yaml));
    expect([status, stderr]).toEqual([1, expect.stringContaining('.salt-lint:2:')]);
    expect(stderr).toContain(message);
  });
});

it("marks the closed host on Fedora only where the packages are Salt's own", () => {
  const failuresOn = (release) =>
    saltLintJson(['coverage', '--salt-version', release, '--platform', 'fedora:40:x86_64'], makeTree()).rows[0]
      .failures;
  expect(JSON.stringify(failuresOn('3006.1'))).toContain('closed in October 2024');
  expect(failuresOn('3004')).toEqual([]);
});
