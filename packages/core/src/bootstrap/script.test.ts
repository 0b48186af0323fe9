import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { SourceFile } from '../source/source-file.ts';
import { builtInPlatforms, supportOf } from '../knowledge/platforms.ts';
import { bootstrapScript } from './script.ts';

const TOY = readFileSync(new URL('../../../../examples/bootstrap/toy.sh', import.meta.url), 'utf8');
const platform = (id) => builtInPlatforms().find((each) => each.id === id);
const decide = (text, request = '', id = 'debian:12:x86_64') =>
  bootstrapScript(new SourceFile('/toy.sh', text)).decide(request.split(' ').filter(Boolean), platform(id));
const patched = (line) => TOY.replace('install_debian_deps()', () => `${line}\ninstall_debian_deps()`);

it.each(['x86_64', 'aarch64'])('finds dependencies but no install function for Amazon Linux 2023 on %s', (arch) => {
  expect(decide(TOY, 'stable', `amazon:2023:${arch}`)).toMatchObject({
    outcome: 'refused',
    reason: 'no-install-function',
    deps: 'install_amzn_deps',
    line: 65,
    tried: ['install_amzn_2023_onedir', 'install_amzn_onedir'],
    nearest: 'install_amzn_2_onedir',
  });
  expect(decide(TOY, 'stable', `amazon:2:${arch}`).install).toBe('install_amzn_2_onedir');
});

it.each([
  ['', 'debian:12:x86_64', { outcome: 'dispatches', install: 'install_debian_onedir', deps: 'install_debian_deps' }],
  ['-b git', 'debian:12:x86_64', { outcome: 'dispatches', install: 'install_debian_git', deps: undefined }],
  ['stable 3005', 'debian:12:x86_64', { reason: 'bad-arguments', said: 'no such version' }],
  ['-h', 'debian:12:x86_64', { reason: 'exits-early' }],
  ['', 'debian:10:x86_64', { reason: 'end-of-life', line: 40 }],
  ['', 'fedora:40:x86_64', { reason: 'no-deps-function' }],
])('decides "%s" on %s', (request, id, verdict) => {
  expect(decide(TOY, request, id)).toMatchObject(verdict);
});

it('follows a fork that tests the architecture', () => {
  const fork = patched('[ "$(uname -m)" = x86_64 ] || refuse "Intel only"');
  expect(decide(fork).outcome).toBe('dispatches');
  expect(decide(fork, '', 'debian:12:aarch64')).toMatchObject({ reason: 'other', said: 'Intel only' });
});

it('follows a script with names of its own', () => {
  expect(decide(TOY.replaceAll('DEPS_INSTALL_FUNC', 'first').replaceAll('INSTALL_FUNC', 'second'))).toEqual(
    decide(TOY),
  );
});

it('answers where an unknown condition makes no difference, and gives its line where it does', () => {
  expect(decide(patched('if curl -s x; then echo up; else echo down; fi')).outcome).toBe('dispatches');
  expect(decide(patched('[ -f /opt/licence ] || exit 1'))).toMatchObject({
    outcome: 'unknown',
    line: 43,
    detail: 'it depends on the file /opt/licence',
  });
});

it("runs under the platform's sh, unless the script asks for Bash", () => {
  const fork = patched('[ a == a ] || exit 1');
  const outcomes = [decide(fork), decide(fork, '', 'amazon:2:x86_64'), decide(fork.replace('/sh', '/bash'))];
  expect(outcomes.map(({ outcome }) => outcome)).toEqual(['refused', 'dispatches', 'dispatches']);
});

it('hides a secret in what the script says', () => {
  expect(decide(patched('refuse "bad password=hunter2"')).said).not.toContain('hunter2');
});

it.each([
  ['amazon:2023:aarch64', '3006.4', 'not-listed'],
  ['amazon:2023:aarch64', '3006.5', 'supported'],
  ['ubuntu:24.04:x86_64', '3007.0', 'not-listed'],
  ['debian:13:x86_64', '3008.0', 'uncertain'],
  ['rhel:8:aarch64', '3005', 'uncertain'],
  ['rhel:8:x86_64', '3000', 'unknown'],
])('knows the support of %s by Salt %s', (id, release, support) => {
  expect(supportOf(platform(id), release)).toBe(support);
});
