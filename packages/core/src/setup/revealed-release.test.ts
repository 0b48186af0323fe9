import { expect, it } from 'vitest';
import { memoryFileSystem } from '../testing/index.ts';
import { revealedRelease } from './revealed-release.ts';

const reveal = (files) => revealedRelease(memoryFileSystem('/project', files), '/project');

it.each([
  ['cloud.profiles', 'web:\n  script_args: -P -x python3 stable 3006.9\n', '3006.9'],
  ['a.sls', "  script_args: -P -A {{ master }} git 'v2019.2.0'\n", '2019.2.0'],
  ['a.conf', '  script_args: git v3004\n', '3004'],
  ['a.conf', '  script_args: stable 3004\n', '3004.2'],
  ['a.conf', '  script_args: "onedir 3007"\n', '3007'],
  ['up.sh', 'curl -L https://bootstrap.saltproject.io | sudo sh -s -- -M stable 3005.1\n', '3005.1'],
  ['up.sh', 'curl -o bootstrap-salt.sh $URL && sh bootstrap-salt.sh stable 2018.3\n', '2018.3'],
  ['.kitchen.yml', 'provisioner:\n  salt_bootstrap_options: -X stable 3002.9\n', '3002.9'],
  ['kitchen.yml', "provisioner:\n  salt_version: '3006.10'\n", '3006.10'],
  ['kitchen.yml', '    image: saltimages/salt-3007.1-py3:debian-12\n', '3007.1'],
  ['requirements.txt', 'jinja2==3.1\nsalt==3002.9 \\\n', '3002.9'],
  ['requirements.in', 'salt == 3004\n', '3004'],
  ['requirements.txt', 'salt==3006.*\n', '3006'],
  ['Pipfile', 'salt = "==3006.9"\n', '3006.9'],
  ['Dockerfile', 'FROM saltstack/salt:3006.4\n', '3006.4'],
  ['Dockerfile', 'ARG SALT_VERSION=3006.4\n', '3006.4'],
  ['Dockerfile', 'RUN apt-get install -y salt-minion=3006.4\n', '3006.4'],
  ['Vagrantfile', '  salt.version = "3006.4"\n', '3006.4'],
  ['salt.list', 'deb http://repo.saltstack.com/apt/ubuntu/16.04/amd64/2018.3 xenial main\n', '2018.3'],
  [
    'repo.sls',
    "  - baseurl: https://repo.saltproject.io/py3/redhat/{{ grains['x'] }}/x86_64/archive/3004.1/\n",
    '3004.1',
  ],
  ['salt.pref', 'Package: salt-*\nPin: version 3006.*\nPin-Priority: 1001\n', '3006'],
  ['a.sls', 'salt-minion:\n  pkg.installed:\n    - version: 3006.9-0\n', '3006.9'],
  ['a.sls', 'agent:\n  pkg.installed:\n    - name: salt-minion\n    - version: "3006.9"\n', '3006.9'],
  ['a.sls', 'all:\n  pkg.installed:\n    - pkgs:\n      - salt-master: 3006.9\n', '3006.9'],
  ['pillar/salt.sls', "salt:\n  hold_version: true\n  version: '3006.9'\n", '3006.9'],
])('reads %s with %j as %s, however it was saved', (path, text, release) => {
  for (const saved of [text, `\uFEFF${text.replaceAll('\n', '\r\n')}`, text.trimEnd()]) {
    expect(reveal({ [path]: saved }).release).toBe(release);
  }
});

it.each([
  ['a.conf', '# script_args: stable 3006.9\n'],
  ['a.conf', 'script_args: stable  # was stable 3005.1\n'],
  ['a.conf', 'script_args: -i 3006.9 stable\n'],
  ['a.conf', 'script_args: stable 3999.1.2\n'],
  ['README.md', 'pip install salt==3006.9\n'],
  ['tests/fixtures/requirements.txt', 'salt==3006.9\n'],
  ['requirements.txt', 'salt>=3006.9\npytest-salt==2019.2.0\nsalt==3007.0rc1\n'],
  ['a.sls', 'min_salt_version: 3004\nsalt_port: 3000\n'],
  ['a.sls', 'salt-minion:\n  service.running: []\nunifi:\n  pkg.installed:\n    - version: 3006.9\n'],
  ['a.sls', 'salt:\n  a: 1\napp:\n  version: 3006.9\n'],
  ['a.pref', 'Package: salt-*\nPin: origin x\n\nPackage: other\nPin: version 3006.*\n'],
  ['get.sh', '__ScriptVersion="2023.04.21"\nsh bootstrap-salt.sh stable 3006.1\n'],
])('takes no clue from %s with %j', (path, text) => {
  expect(reveal({ [path]: text })).toEqual({ clues: [], release: undefined });
});

it.each([
  ['3006.*', '3006.9', '3006.9'],
  ['3006.9', '3006.9', '3006.9'],
  ['3006.8', '3006.9', undefined],
  ['3007.*', '3006.9', undefined],
])('makes of %s and %s: %s', (first, second, release) => {
  const result = reveal({ 'a.txt': `salt==${first}\n`, 'b.txt': `\nsalt==${second}\n` });
  expect(result.release).toBe(release);
  expect(result.clues[1]).toMatchObject({ path: '/project/b.txt', line: 2, source: 'a Python requirement' });
});
