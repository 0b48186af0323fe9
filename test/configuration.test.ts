import { expect, it } from 'vitest';
import { makeTree, saltLint, saltLintJson } from './support/command.ts';

const SLIP = 'metal:\n  driver: saltify\n  ssh_usernam: root\n';
const lintWith = (configuration, files = { 'cloud.providers': SLIP }, args = []) =>
  saltLintJson(args, makeTree({ '.salt-lint': configuration, ...files }));

it('takes the release as typed, unless a flag names one', () => {
  expect(lintWith('salt_version: 3006.10\n').releases).toEqual(['3006.10']);
  expect(lintWith('salt_version: 3006.10\n', undefined, ['--salt-version', '3004']).releases).toEqual(['3004']);
});

it.each([
  ['error', ['error']],
  ['{severity: info}', ['info']],
  ['off', []],
  ['{allow: [ssh_usernam]}', []],
])('sets a rule to %s', (setting, severities) => {
  expect(lintWith(`rules:\n  cloud/misspelt-option: ${setting}\n`).findings.map(({ severity }) => severity)).toEqual(
    severities,
  );
});

it.each([
  ['old', ['new/cloud.providers']],
  ['/old/', ['new/cloud.providers', 'new/old/cloud.providers']],
  ['new/**/cloud.*', ['old/cloud.providers']],
])('excludes %s', (pattern, files) => {
  const tree = { 'old/cloud.providers': SLIP, 'new/cloud.providers': SLIP, 'new/old/cloud.providers': SLIP };
  expect(lintWith(`exclude_paths:\n  - ${pattern}\n`, tree).files).toEqual(files);
});

it('gives files a kind by glob', () => {
  const files = { 'infra/a.txt': SLIP };
  expect(lintWith('', files).files).toEqual([]);
  expect(lintWith('kinds:\n  infra/*.txt: cloud-providers\n', files).findings).toMatchObject([
    { file: 'infra/a.txt', line: 3 },
  ]);
});

it('uses the nearest file, or the one that --config names', () => {
  const files = { 'a/cloud.providers': SLIP, 'b/cloud.providers': SLIP, 'b/.salt-lint': '', 'strict.yml': '' };
  const filesWithFindings = (args) =>
    lintWith('rules: {cloud/misspelt-option: off}', files, args).findings.map(({ file }) => file);
  expect(filesWithFindings([])).toEqual(['b/cloud.providers']);
  expect(filesWithFindings(['--config', 'strict.yml'])).toEqual(['a/cloud.providers', 'b/cloud.providers']);
});

it('reads a file that PowerShell saved', () => {
  expect(lintWith(Buffer.from('\uFEFFsalt_version: 3004\r\n', 'utf16le')).releases).toEqual(['3004']);
});

it.each([
  ['rules: a: b\n', '1:8: invalid YAML'],
  ['- a\n', '1:1: the file must be a mapping, but is a list'],
  ['\nsalt_verison: 3006\n', '2:1: unknown setting "salt_verison"; did you mean "salt_version"?'],
  ['salt_version: 2020.1\n', '1:15: "2020.1" is not a Salt release'],
  ['python: 2.7\n', '1:9: unknown Python version "2.7"; use 2 or 3'],
  ['python: 2\npython: 3\n', '2:1: "python" is set twice'],
  ['rules:\n  cloud/bad-nme: off\n', '2:3: unknown rule "cloud/bad-nme"; did you mean "cloud/bad-name"?'],
  ['rules:\n  cloud/bad-name: fatal\n', '2:19: unknown severity "fatal"; use off, info, warning or error'],
  ['rules:\n  cloud/misspelt-option:\n    alow: [a]\n', '3:5: unknown option of cloud/misspelt-option "alow"'],
  ['kinds:\n  a: profiles\n', '2:6: unknown file kind "profiles"'],
  ['exclude_paths:\n  - a: b\n', '2:5: each item of exclude_paths must be a word, but is a mapping'],
])('refuses %j with its line', (configuration, message) => {
  const { status, stdout, stderr } = saltLint([], makeTree({ '.salt-lint': configuration }));
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toContain(`salt-lint: .salt-lint:${message}`);
});
