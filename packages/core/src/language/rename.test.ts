import { expect, it } from 'vitest';
import { prepareRenameAt, renameAt } from './rename.ts';
import { askAtCursor, ROOT, shown } from './test-editor.ts';

/** The files that change, with their new text. */
function rename(files, newName) {
  return askAtCursor(files, (request, path, offset) => {
    const result = renameAt(request, path, offset, newName);
    if ('refusal' in result) return result.refusal;
    const texts = new Map();
    for (const { span, text } of result.edits.toSorted((a, b) => b.span.start - a.span.start)) {
      const before = texts.get(span.file) ?? span.file.text;
      texts.set(span.file, before.slice(0, span.start) + text + before.slice(span.end));
    }
    const changed = [...texts].map(([{ path }, text]) => [path.slice(ROOT.length + 1), text.replaceAll('\r', '')]);
    return { ...Object.fromEntries(changed), ...(result.warning && { warning: result.warning }) };
  });
}

const CLOUD = {
  'cloud.providers': 'aw§s:\n  driver: ec2\nchild:\n  extends: aws:ec2 # aws\n',
  'cloud.profiles':
    'a:\n  provider: "aws"\nb: {provider: \'aws\'}\naws:\n  provider: child\n  grains:\n    provider: aws\n',
  'cloud.maps.d/a.map': 'aws:\n  - web1:\n      provider: aws:ec2\n',
};
const templated = (profiles) => ({
  'salt/init.sls': 'a: test.nop\n',
  'salt/cloud.providers.d/a.conf': 'aws-§eu:\n  driver: ec2\n',
  'salt/cloud.profiles.d/a.conf': profiles,
});

it('renames a provider wherever it is named, and nothing else', () => {
  expect(rename(CLOUD, 'é-1')).toEqual({
    'cloud.providers': 'é-1:\n  driver: ec2\nchild:\n  extends: é-1:ec2 # aws\n',
    'cloud.profiles':
      'a:\n  provider: "é-1"\nb: {provider: \'é-1\'}\naws:\n  provider: child\n  grains:\n    provider: aws\n',
    'cloud.maps.d/a.map': 'aws:\n  - web1:\n      provider: é-1:ec2\n',
  });
});

it('quotes a name where YAML needs that', () => {
  expect(rename(CLOUD, 'yes')['cloud.providers']).toBe("'yes':\n  driver: ec2\nchild:\n  extends: yes:ec2 # aws\n");
  const odd = rename(CLOUD, `#it's "a"`);
  expect(odd['cloud.providers']).toBe(`'#it''s "a"':\n  driver: ec2\nchild:\n  extends: '#it''s "a":ec2' # aws\n`);
  expect(odd['cloud.profiles']).toContain(`provider: "#it's \\"a\\""\nb: {provider: '#it''s "a"'}`);
});

it('renames a profile in maps, children, states and the files that states write', () => {
  const state = (name) =>
    `vm:\n  cloud.profile:\n    - profile: ${name}\n/etc/salt/cloud.maps.d/b.map:\n  file.managed:\n    - contents: |\n        ${name}:\n          - b1\n`;
  expect(
    rename(
      {
        'cloud.profiles': 'web:\n  size: a\nbig:\n  extends: web\n',
        'maps/a.map': 'w§eb:\n  - web\n',
        'salt/vm.sls': state('web'),
      },
      'www',
    ),
  ).toEqual({
    'cloud.profiles': 'www:\n  size: a\nbig:\n  extends: www\n',
    'maps/a.map': 'www:\n  - web\n',
    'salt/vm.sls': state('www'),
  });
});

it('reaches every Jinja branch, anchors, and files that do not parse', () => {
  const texts = [
    (name) => `a:\n{% if pillar.x %}\n  provider: ${name}\n{% else %}\n  provider: ${name}\n{% endif %}\n`,
    (name) => `a:\n  grains: {cloud: &p ${name}}\n  provider: *p\nb:\n  provider: *p\n`,
    (name) => `a:\n  size: [\n  provider: ${name}\n`,
  ];
  for (const text of texts) {
    expect(rename(templated(text('aws-eu')), 'eu')['salt/cloud.profiles.d/a.conf']).toBe(text('eu'));
  }
});

it.each([
  ['child', 'There is already a provider "child", at cloud.providers:3.'],
  ['', '"" cannot name a provider: it is empty.'],
  ['a.b', 'a dot'],
  ['a:b', 'a colon'],
  ['a\nb', 'a line break'],
  [' a', 'white space'],
  ['{{ a }}', 'Jinja'],
  ['include', 'a setting'],
])('refuses the name %j', (name, reason) => {
  expect(rename(CLOUD, name)).toContain(reason);
});

it('refuses where Jinja computes the name, and warns where it might', () => {
  expect(rename(templated("{% set p = 'aws-eu' %}\na:\n  provider: {{ p }}\n"), 'x')).toBe(
    'Jinja computes the name of provider "aws-eu" at salt/cloud.profiles.d/a.conf:3, so it must be changed by hand.',
  );
  expect(rename(templated('a:\n  provider: aws-{{ pillar.region }}\n'), 'x')).toContain('Jinja may compute');
  expect(rename(templated('a:\n  provider: gce-{{ pillar.region }}\n'), 'x').warning).toBeUndefined();
  expect(rename(templated('a:\n  provider: {{ pillar.provider }}\n'), 'x').warning).toContain(
    'salt/cloud.profiles.d/a.conf:2',
  );
});

it('refuses where a reference may mean either of two definitions', () => {
  const files = { 'a/cloud.profiles': 'w§eb:\n  size: a\n', 'b/cloud.profiles': 'web:\n  size: b\n' };
  expect(Object.keys(rename(files, 'x'))).toEqual(['a/cloud.profiles']);
  expect(rename({ ...files, 'salt/a.sls': 'a:\n  cloud.profile:\n    - profile: web\n' }, 'x')).toBe(
    'Several profiles are named "web", and salt/a.sls:3 may mean any of them.',
  );
});

it('says beforehand what it would rename, or why not', () => {
  const prepare = (profiles) =>
    askAtCursor({ 'cloud.providers': 'aws:\n  driver: ec2\n', 'cloud.profiles': profiles }, (...place) => {
      const result = prepareRenameAt(...place);
      return 'refusal' in result ? result.refusal : shown(result.span);
    });
  expect(prepare('a:\n  provider: "aws:e§c2"\n')).toBe('cloud.profiles:2 aws');
  expect(prepare('a:\n  provider: g§ce\n')).toContain('No definition of provider "gce"');
  expect(prepare('a§-{{ x }}:\n  provider: aws\n')).toContain('Jinja computes');
  expect(prepare('a:\n  si§ze: 1\n')).toContain('Only the name of');
});

it.each([
  ['provider', 'vms/web.yml', 'web:\n  provider: aws\n  ssh_username: [\n', '"aws" was not renamed at vms/web.yml:2'],
  ['profile', 'vms/web.yml', 'web:\n  extends: base\n  ssh_username: [\n', '"base" was not renamed at vms/web.yml:2'],
  ['profile', 'vms/hosts.yml', 'base:\n  - web1: [\n', '"base" was not renamed at vms/hosts.yml:1'],
  ['provider', 'ci/job.yml', 'deploy:\n  provider: aws\n', undefined],
  ['provider', 'ci/job.yml', 'deploy:\n  region: aws\n  a: [\n', undefined],
])('warns of the old name of a %s only where a broken file may have it: %s %j', (role, path, text, warning) => {
  const mark = (wanted) => (role === wanted ? '§' : '');
  const files = {
    'etc/cloud.providers': `${mark('provider')}aws:\n  driver: ec2\n`,
    'etc/cloud.profiles': `${mark('profile')}base:\n  provider: aws\n`,
    [path]: text,
  };
  const result = rename(files, 'other');
  expect(result['etc/cloud.profiles']).toContain('other');
  expect(result[path]).toBeUndefined();
  expect(result.warning?.split(': ')[0]).toBe(warning);
});
