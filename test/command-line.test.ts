import { spawnSync } from 'node:child_process';
import { chmodSync, mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { rules } from '@salt-lint/rules';
import { describe, expect, it } from 'vitest';
import { COMMAND, makeTree, saltLint, saltLintJson } from './support/command.ts';

const PROVIDERS = 'metal:\n  driver: saltify\n  key_filename: /srv/keys/rack.pem\n';
const CLEAN = { 'cloud.providers': PROVIDERS, 'cloud.profiles': 'web:\n  provider: metal\n' };
const WITH_ERROR = { ...CLEAN, 'cloud.profiles': 'web:\n  provider: metl\n' };
const WITH_WARNING = { ...CLEAN, 'cloud.profiles': 'web:\n  provider: metal\n  ssh_usernam: root\n' };
const ESCAPE = '\u001B';

describe('the text report', () => {
  it('shows each finding with its line, and sums up', () => {
    expect(saltLint(['--salt-version', '3006.9', 'cloud.profiles'], makeTree(WITH_ERROR))).toEqual({
      status: 2,
      stderr: '',
      stdout: `error[cloud/unknown-provider] Provider "metl" is not defined, so Salt silently drops profile "web"
 --> cloud.profiles:2:13
  |
2 |   provider: metl
  |             ^^^^
  = help: did you mean "metal"?

1 error in 1 file, checked against Salt 3006.9.
`,
    });
  });

  it.each([
    [[], {}, false],
    [['--color'], { NO_COLOR: '1' }, true],
    [[], { FORCE_COLOR: '1' }, true],
    [[], { FORCE_COLOR: '1', NO_COLOR: '1' }, false],
    [['--no-color'], { FORCE_COLOR: '1' }, false],
  ])('in a pipe, with %j and %j, has colour: %s', (args, env, coloured) => {
    expect(saltLint(args, makeTree(WITH_ERROR), { env }).stdout.includes(ESCAPE)).toBe(coloured);
  });

  it('keeps control characters in names and lines from reaching the terminal', () => {
    const tree = makeTree({
      ...CLEAN,
      'cloud.profiles': '"a\\e[2J\\x9b":\n  provider: b\n',
      [`cloud.profiles.d/${ESCAPE}[1m.conf`]: `a: ${ESCAPE}[0m\n`,
    });
    for (const format of ['text', 'json']) {
      const { status, stdout } = saltLint(['--format', format], tree);
      expect(status).toBe(2);
      expect([ESCAPE, '\u009B'].filter((character) => stdout.includes(character))).toEqual([]);
    }
  });

  it('ends quietly when its reader goes away', () => {
    const profiles = Array.from({ length: 2000 }, (_, index) => `p${index}:\n  provider: nobody\n`).join('');
    const tree = makeTree({ ...CLEAN, 'cloud.profiles': profiles });
    const { stdout, stderr } = spawnSync('sh', ['-c', '"$0" "$1" | head -n 1', process.execPath, COMMAND], {
      cwd: tree,
      encoding: 'utf8',
    });
    expect([stdout.split('\n').length, stderr]).toEqual([2, '']);
  });
});

it('reports in JSON with places counted from 1, relative to the working directory', () => {
  const tree = makeTree({ 'etc/cloud.providers': PROVIDERS, 'etc/cloud.profiles': WITH_ERROR['cloud.profiles'] });
  expect(saltLintJson([join(tree, 'etc'), '--salt-version', '3007.1'], tree)).toEqual({
    status: 2,
    stderr: '',
    format: 1,
    releases: ['3007.1'],
    files: ['etc/cloud.profiles', 'etc/cloud.providers'],
    findings: [
      {
        rule: 'cloud/unknown-provider',
        severity: 'error',
        file: 'etc/cloud.profiles',
        line: 2,
        column: 13,
        endLine: 2,
        endColumn: 17,
        message: 'Provider "metl" is not defined, so Salt silently drops profile "web"',
        help: 'did you mean "metal"?',
      },
    ],
  });
});

it.each([
  [CLEAN, [], 0],
  [WITH_WARNING, [], 2],
  [WITH_WARNING, ['--fail-on', 'error'], 0],
  [WITH_ERROR, ['--fail-on', 'error'], 2],
  [WITH_ERROR, ['--fail-on', 'never'], 0],
  [{ 'cloud.profiles': CLEAN['cloud.profiles'] }, [], 0],
  [{ 'cloud.profiles': CLEAN['cloud.profiles'] }, ['--fail-on', 'info'], 2],
])('exits by the worst finding (%#)', (files, args, status) => {
  expect(saltLint(args, makeTree(files)).status).toBe(status);
});

describe('a run that cannot be done', () => {
  it.each([
    [['--salt-version', '2017.8.0'], '"2017.8.0" is not a Salt release'],
    [['--salt-version', 'latest'], '"latest" is not a Salt release'],
    [['--salt-verison', '3006'], "unknown option '--salt-verison' (Did you mean --salt-version?)"],
    [['--format', 'xml'], 'unknown format "xml"; use text, json, '],
    [['--python', '4'], 'Allowed choices are 2, 3'],
    [['nowhere'], 'nowhere: no such file or folder'],
    [['--config', 'nowhere'], 'nowhere: no such configuration file'],
    [['upgrade', '--from', '3006'], "required option '--to <release>'"],
    [['explain', 'cloud/unknown-provder'], 'did you mean "cloud/unknown-provider"?'],
    [['show', 'WEB'], 'no profile or mapped VM is named "WEB"; did you mean "web"?'],
  ])('names the cause for %j', (args, cause) => {
    const { status, stdout, stderr } = saltLint(args, makeTree(CLEAN));
    expect([status, stdout]).toEqual([1, '']);
    expect(stderr).toMatch(/^salt-lint: [^\n]+\n$/);
    expect(stderr).toContain(cause);
  });

  it('still checks the paths that exist', () => {
    const { status, findings } = saltLintJson(['nowhere', '.'], makeTree(WITH_ERROR));
    expect([status, findings.length]).toEqual([1, 1]);
  });
});

describe('notices', () => {
  it.each([
    [['--salt-version', '3006.99'], 'Salt 3006.99 is newer than the data; using what is known of 3006.'],
    [['--salt-version', '0.17.0'], 'salt-cloud is not part of Salt 0.17.0'],
    [['--salt-version', '3006', '--python', '2'], 'runs only on Python 3'],
    [['logo.png'], 'logo.png was not checked'],
    [['rules'], 'to check the folder of that name, write ./rules'],
  ])('go to stderr, once, for %j', (args, notice) => {
    const { stderr } = saltLint(args, makeTree({ ...CLEAN, 'logo.png': '\0', 'rules/a': '' }));
    expect(stderr.trimEnd().split('\n')).toEqual([expect.stringContaining(notice)]);
  });
});

describe('bad files', () => {
  const rulesAndFiles = (tree) => saltLintJson([], tree).findings.map(({ rule, file }) => `${file} ${rule}`);

  it('each get a finding, and the others are still checked', () => {
    const tree = makeTree({
      ...WITH_WARNING,
      'cloud.profiles.d/binary.conf': Buffer.from([1, 0, 2, 0]),
      'cloud.profiles.d/broken.conf': 'a:\n  b: c: d\n',
      'cloud.profiles.d/loop.conf': 'include: loop.conf\n',
    });
    symlinkSync('gone', join(tree, 'cloud.profiles.d/dangling.conf'));
    symlinkSync('self.conf', join(tree, 'cloud.profiles.d/self.conf'));
    expect(rulesAndFiles(tree)).toEqual([
      'cloud.profiles cloud/misspelt-option',
      'cloud.profiles.d/binary.conf file/bad-encoding',
      'cloud.profiles.d/broken.conf yaml/syntax-error',
      'cloud.profiles.d/dangling.conf file/unreadable',
      'cloud.profiles.d/loop.conf cloud/bad-include',
      'cloud.profiles.d/self.conf file/unreadable',
    ]);
  });

  // Root may read anything.
  it.skipIf(process.getuid?.() === 0)('include a folder that may not be read', () => {
    const tree = makeTree(WITH_ERROR);
    mkdirSync(join(tree, 'cloud.providers.d'));
    chmodSync(join(tree, 'cloud.providers.d'), 0);
    const found = rulesAndFiles(tree);
    chmodSync(join(tree, 'cloud.providers.d'), 0o700);
    expect(found).toEqual(['cloud.providers.d file/unreadable']);
  });

  it('do not include linked folders that go round in a circle', () => {
    const tree = makeTree({
      'a [b]/c d/cloud.providers': PROVIDERS,
      'a [b]/c d/cloud.profiles.d/é.conf': WITH_ERROR['cloud.profiles'],
    });
    symlinkSync('..', join(tree, 'a [b]/up'));
    symlinkSync('c d', join(tree, 'a [b]/again'));
    expect(rulesAndFiles(tree)).toEqual(['a [b]/c d/cloud.profiles.d/é.conf cloud/unknown-provider']);
  });
});

describe('rules and explain', () => {
  it('list every rule', () => {
    expect(saltLintJson(['rules'], makeTree()).rules.map(({ id }) => id)).toEqual(rules.map(({ id }) => id));
    expect(saltLint(['rules'], makeTree()).stdout).toMatch(
      /^cloud\/unknown-provider +error +A profile names a provider/m,
    );
  });

  it('print a page, also by the short name', () => {
    const { status, stdout } = saltLint(['explain', 'unknown-provider'], makeTree());
    expect(status).toBe(0);
    expect(stdout).toMatch(/^cloud\/unknown-provider \(error\)\n\nSalt drops[^]*\nWrong\n[^]* {6}provider: metl\n/);
  });
});
