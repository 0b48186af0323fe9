import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { hasShellCheck, makeTree, saltLint, saltLintJson } from './support/command.ts';

const RULE = 'cloud/unknown-provider';
const PROVIDERS = { 'cloud.providers': 'metal:\n  driver: saltify\n' };
const RELEASE = ['--salt-version', '3006.8'];

const placesIn = (files, args = RELEASE, options) =>
  saltLintJson(args, makeTree(files), options).findings.map(({ rule, file, line }) => `${rule} ${file}:${line}`);

it.each([
  ['disable-line', `a:\n  provider: x # salt-lint disable-line ${RULE} -- kept elsewhere\n`, 4],
  ['disable-next-line', 'a:\n  # salt-lint disable-next-line cloud\n  provider: x\n', 5],
  ['disable and enable', `# salt-lint disable ${RULE}\na:\n  provider: x\n# salt-lint enable ${RULE}\n`, 6],
  ['disable-file', `a:\n  provider: x\n# salt-lint disable-file ${RULE}\n`, undefined],
])('heeds %s, also in a file saved on Windows', (_, start, line) => {
  const text = `${start}b:\n  provider: y`;
  for (const saved of [text, `\uFEFF${text.replaceAll('\n', '\r\n')}`]) {
    expect(placesIn({ ...PROVIDERS, 'cloud.profiles': saved })).toEqual(line ? [`${RULE} cloud.profiles:${line}`] : []);
  }
});

it.each([
  ['Jinja', 'a.sls', 'template/removed-dict-method', '{# MARK #}\n{% for a in {}.iteritems() %}{% endfor %}\n'],
  [
    'a block scalar',
    'a.sls',
    'template/removed-dict-method',
    'a:\n  cmd.run:\n    # MARK\n    - name: |\n        true\n        {{ {}.has_key(1) }}\n',
  ],
  ['Python', '_modules/a.py', 'python/python2-only', '# MARK\nprint "a"  # noqa: E999\n'],
  [
    'shell',
    'cloud.deploy.d/a.sh',
    'script/insecure-download',
    '#!/bin/sh\n# MARK\ncurl -f \\\n  -k https://example.com/a -o a\n',
  ],
])('heeds a comment in %s', (_, path, rule, text) => {
  const rulesWith = (mark) =>
    placesIn({ 'top.sls': '', [path]: text.replace('MARK', mark) }).map((place) => place.split(' ')[0]);
  const all = rulesWith('a note');
  expect(all).toContain(rule);
  expect(rulesWith(`salt-lint disable-next-line ${rule}`)).toEqual(all.filter((each) => each !== rule));
});

it('applies to an upgrade, and is not called unused before it', () => {
  const loop = '{% for a in {}.iteritems() %}{% endfor %}\n';
  const files = { 'a.sls': `{# salt-lint disable-next-line template #}\n${loop}${loop}` };
  expect(placesIn(files, ['upgrade', '--from', '2016.11.0', '--to', '3006.8'])).toEqual([
    'template/removed-dict-method a.sls:3',
  ]);
  expect(placesIn(files, ['--salt-version', '2016.11.0'])).toEqual([]);
});

it('is heeded by --fix, which also removes a block that is of no use', () => {
  const kept =
    '{# salt-lint disable-next-line template/removed-dict-method #}\n{% for a in {}.iteritems() %}{% endfor %}\n';
  const block = '# salt-lint disable yaml/duplicate-key\nLOOP\n# salt-lint enable yaml/duplicate-key\n';
  const cwd = makeTree({ 'a.sls': kept + block.replace('LOOP', '{% for a in {}.iteritems() %}{% endfor %}') });
  expect(saltLint([...RELEASE, '--fix'], cwd).status).toBe(0);
  expect(readFileSync(join(cwd, 'a.sls'), 'utf8')).toBe(`${kept}{% for a in {}.items() %}{% endfor %}\n`);
});

it('silences a fault that is shown at a sufferer, from either end', () => {
  const mark = '# salt-lint disable-file cloud/missing-provider-key\n';
  const [providers, profiles] = [
    'aws:\n  driver: ec2\n  keyname: a\n  private_key: /srv/a.pem\n',
    'web:\n  provider: aws\n  image: ami-1\n  size: t2.micro\n',
  ];
  const one = [...RELEASE, 'cloud.profiles'];
  expect(placesIn({ 'cloud.providers': providers, 'cloud.profiles': profiles }, one).join()).toMatch(
    /^cloud\/missing-provider-key cloud.profiles/,
  );
  expect(placesIn({ 'cloud.providers': mark + providers, 'cloud.profiles': profiles }, one)).toEqual([]);
  const atSufferer = { 'cloud.providers': providers, 'cloud.profiles': mark + profiles };
  expect(placesIn(atSufferer, one)).toEqual([]);
  expect(placesIn(atSufferer)).toEqual(['cloud/missing-provider-key cloud.providers:1']);
});

it('names a wrong rule id, and fails the run', () => {
  const { status, stdout } = saltLint([], makeTree({ 'a.sls': '# salt-lint disable-file cloud/unknown-provder\n' }));
  expect(stdout).toContain('no rule, family or tag named "cloud/unknown-provder"');
  expect(stdout).toContain(`did you mean "${RULE}"?`);
  expect(status).toBe(2);
});

it.skipIf(!hasShellCheck())('judges a comment for ShellCheck only when that runs', () => {
  const mark = '# salt-lint disable-next-line script/shellcheck\n';
  const files = { 'cloud.deploy.d/a.sh': `#!/bin/sh\n:\n${mark}cd /tmp\n${mark}true\n` };
  expect(placesIn(files, RELEASE, { shellcheck: true })).toEqual(['file/unused-suppression cloud.deploy.d/a.sh:5']);
  expect(placesIn(files)).toEqual([]);
});

it("heeds the Python salt-lint's noqa, and notes one that is of no use", () => {
  const text = [
    '{% set a = "x" %}a:',
    '  file.managed:',
    '    - name: {{a}} # noqa: 202, 206',
    '    - user: {{a}} # noqa: E501',
    '    - contents: | # noqa: 206',
    '        {{a}}',
    '    - context: # noqa: 219',
    '      b: c',
    'b: # noqa: 901',
    '  cmd.run:',
    '    - name: a',
    '    - quiet: true',
    '',
  ].join('\n');
  const only = [...RELEASE, '-t', '202,206,219,901,file'];
  expect(placesIn({ 'a.sls': text.replace(/ # noqa.*/g, '') }, only)).toHaveLength(5);
  expect(placesIn({ 'a.sls': text }, only)).toEqual(['file/unused-suppression a.sls:3', '206 a.sls:4']);
});

it.each([
  [['-x', '206'], ''],
  [['-t', 'file'], ''],
  [['--no-stylistic'], ''],
  [[], 'rules:\n  206:\n    ignore: a.sls\n'],
])('does not call a comment unused with %j and %j', (flags, configuration) => {
  const files = { 'a.sls': '# salt-lint disable-file 206\n' };
  expect(placesIn(files)).toEqual(['file/unused-suppression a.sls:1']);
  expect(placesIn({ ...files, '.salt-lint': configuration }, flags)).toEqual([]);
});

it('does not call a comment unused whose numbered finding gave way to another rule', () => {
  const text =
    '# salt-lint disable-file 217\na:\n  test.nop: []\nb:\n  pkg.installed:\n    - requires:\n      - test: a\n';
  expect(placesIn({ 'a.sls': text }).join()).toMatch(/^state\/\S+ a.sls:6$/);
});
