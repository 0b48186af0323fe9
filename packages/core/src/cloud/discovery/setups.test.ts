import { expect, it } from 'vitest';
import { lint } from '../../engine/lint.ts';
import { requestFor } from '../../testing/index.ts';

/** The files that are reported on as salt-cloud's. */
function checked(files, paths) {
  const cloudFile = ({ source }, { report }) => report({ span: source.start, message: 'seen' });
  const { findings } = lint(
    requestFor([{ id: 'test/rule', summary: '', severity: 'info', cloudFile }], { files, paths }),
  );
  return findings.map(({ span }) => span.file.path.replace('/tree/', ''));
}

const PROVIDER = 'aws:\n  driver: ec2\n  id: a\n';
const PROFILE = 'web:\n  provider: aws\n  image: a\n  size: b\n';

it.each([
  [
    'a folder laid out like /etc/salt, at any depth',
    {
      'a/b/cloud': 'minion: {}\n',
      'a/b/cloud.conf.d/a.conf': '',
      'a/b/cloud.providers': PROVIDER,
      'a/b/cloud.maps.d/a.yml': 'a: [b]\n',
    },
  ],
  [
    'what includes and providers_config lead to',
    {
      cloud: 'providers_config: other/providers\n',
      'other/providers': 'include: /etc/salt/more.txt\n',
      'other/cloud.providers.d/a.conf': '',
      'more.txt': '',
    },
  ],
  [
    'a provider, a profile and a map side by side',
    { 'cloud/a.conf': PROVIDER, 'cloud/b.conf': PROFILE, 'cloud/c.conf': 'web:\n  - web1\n' },
  ],
  [
    'a templated profile in a folder of its own',
    { 'salt/cloud_profiles/a.conf': `{% set a = 1 %}\n${PROFILE}  tag: {{ tags }}\n` },
  ],
  ['a map in an unrelated folder', { 'etc/cloud.profiles': PROFILE, 'hosts/site.yml': 'web:\n  - web1\n' }],
  [
    'a file inside a state',
    { 'a.sls': '/etc/salt/cloud.providers:\n  file.managed:\n    - contents: |\n        a: {}\n' },
  ],
])('finds %s', (_, files) => {
  expect(checked(files)).toEqual(Object.keys(files).sort());
});

it('finds the source of a state, through a loop and a computed path', () => {
  const state = `{% for kind in ['providers', 'profiles'] %}
{{ kind }}:
  file:
    - managed
    - name: {{ pillar.etc }}/cloud.{{ kind }}.d/a.conf
    - source: salt://{{ tpldir }}/files/{{ kind[:4] }}.yml
{% endfor %}
`;
  const files = {
    'salt/init.sls': state,
    'salt/files/prof.yml': 'a: {}\n',
    'salt/files/prov.yml': 'a: {}\n',
    'salt/files/other.yml': 'a: {}\n',
  };
  expect(checked(files)).toEqual(['salt/files/prof.yml', 'salt/files/prov.yml']);
});

it('leaves lookalikes alone', () => {
  const lookalikes = {
    'cloud/sdb.conf': 'vault:\n  driver: vault\n',
    'cloud/kitchen.yml': 'driver:\n  name: vagrant\nprovisioner:\n  name: salt_solo\n',
    'cloud/compose.yml': 'networks:\n  a:\n    driver: bridge\n',
    'cloud/values.yaml': 'dns:\n  provider: aws\n  image:\n    tag: a\nreplicas: 1\n',
    'cloud/keys.map': 'a: -----BEGIN PGP MESSAGE-----\n',
    'cloud/map.jinja': "{% set web = {'a': 1} %}\n",
    'web/nginx.map': 'default 0;\n',
    'pillar/web.sls': 'web:\n  - a\n',
    'bin/cloud': '#!/bin/sh\nscript: a\n',
    'docs/cloud': 'Notes: see above\n',
  };
  expect(checked({ ...lookalikes, 'etc/cloud.profiles': PROFILE })).toEqual(['etc/cloud.profiles']);
});

it('reports on the named file alone', () => {
  expect(checked({ 'cloud.providers': PROVIDER, 'cloud.profiles': PROFILE }, ['cloud.profiles'])).toEqual([
    'cloud.profiles',
  ]);
});

it('reads nothing outside the tree', () => {
  const asked = [];
  const request = requestFor([], { files: { 'cloud.profiles': 'include: [../secret, /secret]\n', '../secret': '' } });
  const read = (path) => (asked.push(path), request.fileSystem.read(path));
  lint({ ...request, fileSystem: { ...request.fileSystem, read } });
  expect(asked).toContain('/tree/cloud.profiles');
  expect(asked).not.toContain('/secret');
});
