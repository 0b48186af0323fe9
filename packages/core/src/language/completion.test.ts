import { describe, expect, it } from 'vitest';
import { completionsAt } from './completion.ts';
import { askAtCursor, plainText } from './test-editor.ts';

/** Each item with the line that accepting it would leave. */
function complete(files, version?) {
  return askAtCursor(
    files,
    (...place) => {
      const { span, items = [] } = completionsAt(...place) ?? {};
      return items.map(({ label, text, detail, documentation }) => {
        const { start, end } = span.file.lineRange(span.file.position(span.start).line);
        const line = span.file.text.slice(start, span.start) + text + span.file.text.slice(span.end, end);
        return { label, detail, line, documentation: plainText(documentation) };
      });
    },
    version,
  );
}
const labels = (files, version?) => complete(files, version).map(({ label }) => label);
const item = (files, label, version?) => complete(files, version).find((each) => each.label === label);

const PROVIDERS = 'aws:\n  driver: ec2\n  id: a\n  key: b\n"océan":\n  driver: digitalocean\n';
const cloud = (files) => ({
  'cloud.providers': PROVIDERS,
  'cloud.profiles': 'base:\n  provider: aws\n  image: ami-1\n',
  ...files,
});
const profile = (text) => cloud({ 'cloud.profiles.d/web.conf': text });
const provider = (text) => cloud({ 'cloud.providers.d/new.conf': text });

describe('cloud options', () => {
  it('puts what the driver requires first, and leaves out what is set', () => {
    const items = complete(provider('new:\n  driver: ec2\n  §\n  id: x\n'));
    expect(items[0]).toMatchObject({ label: 'key', detail: 'required, ec2', line: '  key: ' });
    expect(items[0].documentation).toMatch(/secret/i);
    expect(items.map(({ label }) => label)).not.toContain('id');
  });

  it.each([
    ['its provider', 'web:\n  provider: aws\n  §\n'],
    ['a provider named below the cursor', 'web:\n  del§\n  provider: aws\n'],
    ['its parent', 'web:\n  extends: base\n  del§\n  size: [\n'],
    ['a parent in the same broken file', 'a:\n  provider: aws\nweb:\n  extends: a\n  del§\n  size: x\n'],
    ['an anchor', 'a: &a\n  provider: aws\nweb:\n  <<: *a\n  del§\n  size: x\n'],
    ['a file with an open tag', '{% if x\nweb:\n  provider: "aws"\n  image: {{ ami\n  §'],
  ])("finds a profile's driver through %s", (_, text) => {
    expect(labels(profile(text))).toContain('del_root_vol_on_destroy');
    expect(labels(profile(text))).not.toContain('personal_access_token');
  });

  it('does not call required what is inherited', () => {
    const required = (text) =>
      complete(profile(text)).flatMap(({ label, detail }) => (detail?.includes('required') ? label : []));
    expect(required('web:\n  provider: aws\n  §')).toEqual(['image', 'size']);
    expect(required('web:\n  extends: base\n  §')).toEqual(['size']);
    expect(required('web:\n  §')).toEqual(['provider']);
  });

  it("takes a new profile to be for the setup's only driver", () => {
    const files = { 'cloud.providers': 'aws:\n  driver: ec2\n', 'cloud.profiles': 'web:\n  §' };
    expect(labels(files).slice(0, 3)).toEqual(['provider', 'image', 'size']);
  });

  it('follows the release', () => {
    expect(labels(provider('new:\n  §'), '2014.7.6')[0]).toBe('provider');
    expect(labels(provider('new:\n  §'))[0]).toBe('driver');
    expect(labels(provider('new:\n  driver: §'))).toContain('ec2');
    expect(labels(provider('new:\n  driver: §'), '3008')).not.toContain('ec2');
    expect(item(provider('new:\n  driver: §'), 'ec2', null).detail).toBe('3006 and 3007 only');
  });

  it("takes the driver of one item of a provider's list", () => {
    const found = labels(provider('new:\n  - driver: ec2\n    keyname: a\n  - driver: digitalocean\n    §\n'));
    expect(found[0]).toBe('personal_access_token');
    expect(found).not.toContain('keyname');
  });

  it.each([
    ['web:\n  provider: aws\n  block_device_mappings:\n    §', 'DeviceName', '    - DeviceName: '],
    [
      'web:\n  provider: aws\n  block_device_mappings:\n    - DeviceName: a\n      Ebs:\n        Vol§',
      'VolumeSize',
      '        VolumeSize: ',
    ],
    ['web:\n  provider: aws\n  spot_config:\n    type: §', 'one-time', '    type: one-time'],
    ['web:\n  minion:\n    §', 'mine_interval', '    mine_interval: '],
    ['web:\n  minion:\n    startup_states: §', 'highstate', '    startup_states: highstate'],
    ['web:\n  mi§', 'minion', '  minion:'],
    ['web:\n  dep§loi: True # no', 'deploy', '  deploy: True # no'],
    ['web:\n  deploy:§', 'False', '  deploy: False'],
    ['web:\n  provider: §  # mine', 'aws', '  provider: aws  # mine'],
    ['web:\n  provider: "oc§e"', 'océan', '  provider: "océan"'],
    ['web: {provider: a§, size: x}', 'aws', 'web: {provider: aws, size: x}'],
    ['web:\n  extends: §', 'base', '  extends: base'],
    ['web:\n  script: boot§', 'bootstrap-salt', '  script: bootstrap-salt'],
  ])('completes %j', (text, label, line) => {
    expect(item(profile(text), label)?.line).toBe(line);
  });

  it('writes alias:driver where Salt wants it, and quotes what YAML would misread', () => {
    expect(labels(provider('new:\n  extends: §'))).toEqual(['aws:ec2', 'océan:digitalocean']);
    expect(item(provider('new:\n  extends: aws:§'), 'aws:ec2').line).toBe('  extends: aws:ec2');
    expect(item(profile("'10':\n  size: x\nweb:\n  extends: §"), '10').line).toBe("  extends: '10'");
  });

  it('completes maps', () => {
    const map = (text) => cloud({ 'cloud.maps.d/a.map': text });
    expect(complete(map('§'))).toMatchObject([{ line: 'base:' }]);
    expect(labels(map('base:\n  - web1:\n      §'))).toEqual(
      expect.arrayContaining(['requires', 'subnetid', 'minion']),
    );
    expect(complete(map('base:\n  - db1\n  - web1:\n      requires:\n        §'))).toMatchObject([
      { line: '        - db1' },
    ]);
    expect(labels(map('base:\n  - §'))).toEqual([]);
  });

  it("indents a host's first option, where a new line starts at the host's own column", () => {
    const map = (text) => cloud({ 'cloud.maps.d/a.map': text });
    expect(item(map('base:\n  - web1:\n    si§'), 'size').line).toBe('      size: ');
    expect(item(map('base:\n  - web1:\n      si§'), 'size').line).toBe('      size: ');
  });

  it('puts what other profiles set before the usual options, and those before the rest', () => {
    const found = labels({
      ...profile('web:\n  extends: base\n  §'),
      'cloud.profiles.d/other.conf': 'other:\n  provider: aws\n  tenancy: dedicated\n',
    });
    const expected = ['size', 'tenancy', 'ssh_username', 'availability_zone', 'append_domain', 'key'];
    expect(found.filter((label) => expected.includes(label))).toEqual(expected);
  });

  it('offers the parents of the same file first, even while it is broken', () => {
    expect(labels(profile('small:\n  size: x\nweb:\n  extends: §'))).toEqual(['small', 'base']);
    expect(labels(profile('small:\n  size: x\nweb:\n  extends: §\n  tags: ['))).toEqual(['small', 'base']);
  });

  it('leaves out the outer folders of a long path', () => {
    const files = {
      'infrastructure/etc/salt/cloud.providers': PROVIDERS,
      'infrastructure/etc/salt/cloud.profiles': 'a:\n  provider: §',
    };
    expect(item(files, 'aws').detail).toBe('ec2, .../etc/salt/cloud.providers:1');
  });

  it('keeps global options to the main file', () => {
    expect(labels(cloud({ cloud: '§' }))).toContain('update_cachedir');
    expect(labels(cloud({ cloud: 'providers:\n  a:\n    driver: ec2\n    §' }))).toContain('keyname');
    expect(labels(profile('web:\n  provider: aws\n  §'))).not.toContain('update_cachedir');
  });

  it('completes a cloud file that a state writes', () => {
    const state =
      '/etc/salt/cloud.providers.d/a.conf:\n  file.managed:\n    - contents: |\n        a:\n          driver: ec2\n          keyn§\n    - mode: 600\n';
    expect(item({ 'salt/a.sls': state }, 'keyname')?.line).toBe('          keyname: ');
  });

  it('knows a loose file while it is broken', () => {
    expect(labels({ 'my-cloud/aws.yml': 'aws:\n  driver: ec2\n  key§\n  id: a\n' })).toContain('keyname');
    expect(labels({ 'ci/build.yml': 'job:\n  provider: s3\n  key§\n  id: a\n' })).toEqual([]);
  });

  it.each([
    'web:\n  # §',
    'web:\n  userdata: |\n    §',
    'web:\n  image: a # §',
    'web:\n§  size: a',
    'web:\n  grains:\n    §',
  ])('offers nothing in %j', (text) => expect(labels(profile(text))).toEqual([]));
});

describe('master and minion options', () => {
  it("offers each daemon's own, for the release", () => {
    expect(labels({ 'master.d/a.conf': 'interface: a\n§' })).toContain('file_roots');
    expect(labels({ 'master.d/a.conf': 'interface: a\n§' })).not.toContain('interface');
    expect(labels({ minion: '§' })).toContain('mine_interval');
    expect(labels({ minion: '§' })).not.toContain('worker_threads');
    expect(labels({ master: '§' }, '3004')).not.toContain('keep_jobs_seconds');
    expect(item({ master: '§' }, 'file_roots').line).toBe('file_roots:');
    expect(labels({ minion: 'file_client: §' })).toEqual(['remote', 'local']);
  });
});

const tree = (text, path = 'salt/web/init.sls') => ({
  'salt/top.sls': "base:\n  '*':\n    - web\n",
  'salt/web/config.sls': 'include:\n  - common\nconf:\n  file.managed:\n    - name: /etc/wéb.conf\n',
  'salt/web/files/site.conf': '',
  'salt/web/map.jinja': '{% set web = {} %}\n{% macro site(name, port=80) %}{% set inner = 1 %}{% endmacro %}\n',
  'salt/common.sls': "{% for each in ['git', 'vim'] %}\ntool-{{ each }}:\n  pkg.installed\n{% endfor %}\n",
  'salt/other.sls': 'other:\n  pkg.installed\n',
  'salt/_states/site.py': 'def enabled(name, port=80, **kwargs):\n    pass\ndef _helper():\n    pass\n',
  'salt/_modules/acme.py': 'def lookup(key):\n    pass\n',
  'pillar/top.sls': "base:\n  '*':\n    - users\n",
  'pillar/users.sls': 'users: {a: 1}\n',
  [path]: text,
});
const REQUIRING = 'include:\n  - .config\nnginx:\n  pkg.installed: []\n  service.running:\n    - watch:\n';

describe('states', () => {
  it.each([
    ['a:\n  §', 'pkg.installed', '  pkg.installed:'],
    ['a:\n  pkg.ins§\n    - name: x', 'pkg.installed', '  pkg.installed:'],
    ['a:\n  pkg.§latest:\n    - name: x', 'pkg.installed', '  pkg.installed:'],
    ['a: pkg.§', 'pkg.installed', 'a: pkg.installed'],
    ['a:\n  pkg:\n    - §', 'installed', '    - installed'],
    ['a:\n  pkg:\n    - installed\n    - §', 'fromrepo', '    - fromrepo: '],
    ['a:\n  si§', 'site.enabled', '  site.enabled:'],
    ['a:\n  site.enabled:\n    - §', 'port', '    - port: '],
    ['a:\n  file.managed:\n    §', 'source', '    - source: '],
    ['a:\n  file.managed:\n    -§', 'source', '    - source: '],
    ['a:\n  file.managed:\n  - user: x\n  - req§', 'require', '  - require:'],
    ['a:\n  file.managed:\n{% if x %}\n    - user: {{ y\n{% else %}\n    - §', 'mode', '    - mode: '],
    ['a:\n  file.managed:\n    - template: §', 'jinja', '    - template: jinja'],
    ['a:\n  service.running:\n    - §', 'reload', '    - reload: '],
    ['a:\n  module.run:\n    - name: acme.§', 'acme.lookup', '    - name: acme.lookup'],
    ['a:\n  module.run:\n    - mine.§', 'mine.send', '    - mine.send:'],
    ['include:\n  - .config\nextend:\n  §', 'conf', '  conf:'],
    ['include:\n  - .config\nextend:\n  conf:\n    file:\n      - §', 'contents', '      - contents: '],
    [`${REQUIRING}      §`, 'file', '      - file: '],
    [`${REQUIRING}      - co§`, 'conf', '      - conf'],
    [`${REQUIRING}      - sls: §`, 'web.config', '      - sls: web.config'],
    [
      '{{ x }}-pkg:\n  pkg.installed\nb:\n  cmd.run:\n    - require: [pkg: §]',
      '{{ x }}-pkg',
      '    - require: [pkg: {{ x }}-pkg]',
    ],
    ['include:\n  - §', 'web.config', '  - web.config'],
    ['include:\n  .§', '.config', '  - .config'],
    ['include:\n  - ..§', '..common', '  - ..common'],
    ['a:\n  file.managed:\n    - source: salt://§', 'web/', '    - source: salt://web/'],
    ['a:\n  file.managed:\n    - source: "salt://web/fi§les/x"', 'files/', '    - source: "salt://web/files/x"'],
    [
      'a:\n  file.managed:\n    - source: salt://{{ tpldir }}/files/§',
      'site.conf',
      '    - source: salt://{{ tpldir }}/files/site.conf',
    ],
    ['{% from "web/§', 'map.jinja', '{% from "web/map.jinja'],
    ["{%- import './m§' as m %}", 'map.jinja', "{%- import './map.jinja' as m %}"],
    ['{% from tpldir ~ "/§" import web %}', 'map.jinja', '{% from tpldir ~ "/map.jinja" import web %}'],
    ['{% from "web/map.jinja" import web, § %}', 'site', '{% from "web/map.jinja" import web, site %}'],
    ['{% import "web/map.jinja" as m %}\n{{ m.§', 'site', '{{ m.site'],
    ['{% set port = 1 %}\na: {{ po§ }}', 'port', 'a: {{ port }}'],
    ["{% set a = salt['§", 'pillar', "{% set a = salt['pillar"],
    ["{{ salt['pillar.§x']('a') }}", 'pillar.get', "{{ salt['pillar.get']('a') }}"],
    ['a:\n  file.managed:\n    - source: §', 'salt://', '    - source: salt://'],
    ['a:\n  file.managed:\n    - source:\n      §', 'salt://', '      - salt://'],
    ['a:\n  cmd.run:\n    - retry:\n      §', 'attempts', '        attempts: '],
    ['a:\n  cmd.run:\n    - retry:\n        attempts: 2\n        §', 'interval', '        interval: '],
    ['a:\n  module.run:\n    - mi§', 'mine', '    - mine'],
    ['{{ gr§ }}', 'grains', '{{ grains }}'],
    ["{% if grains['os§'] %}", 'os_family', "{% if grains['os_family'] %}"],
    ["{{ salt['grains.get']('§", 'id', "{{ salt['grains.get']('id"],
    ['{{ grains.§ }}', 'fqdn', '{{ grains.fqdn }}'],
    ['{{ a | ya§ }}', 'yaml_encode', '{{ a | yaml_encode }}'],
    ['{% if a is not § %}', 'defined', '{% if a is not defined %}'],
    ['{{ salt.acme.§ }}', 'lookup', '{{ salt.acme.lookup }}'],
  ])('completes %j', (text, label, line) => {
    expect(item(tree(text), label)?.line).toBe(line);
  });

  it('offers the targets of this file and of what it includes, by ID and by name', () => {
    expect(labels(tree(`${REQUIRING}      - pkg: §`))).toEqual(['nginx', 'tool-git', 'tool-vim']);
    expect(labels(tree(`${REQUIRING}      - file: §\n  broken: [`))).toEqual(['conf', '/etc/wéb.conf']);
    expect(labels(tree(`${REQUIRING}      - service: §`))).toEqual([]);
  });

  it('offers last what only the top file brings into the run', () => {
    const files = { ...tree(`${REQUIRING}      - pkg: §`), 'salt/top.sls': "base:\n  '*':\n    - web\n    - other\n" };
    expect(complete(files).at(-1)).toMatchObject({
      label: 'other',
      detail: 'pkg.installed, salt/other.sls:1, not included here',
    });
  });

  it('offers the whole tree to a file that nothing includes yet', () => {
    const fresh = (last) => tree(`a:\n  cmd.run:\n    - require:\n      - ${last}`, 'salt/fresh.sls');
    expect(labels(fresh('§'))).toEqual(['sls', 'file', 'pkg']);
    expect(labels(fresh('pkg: §'))).toEqual(['other', 'tool-git', 'tool-vim']);
  });

  it('puts the usual requisites before rare arguments', () => {
    const expected = ['name', 'cwd', 'require', 'watch', 'unless', 'use_vt', 'listen', 'order'];
    expect(labels(tree('a:\n  cmd.run:\n    - §')).filter((label) => expected.includes(label))).toEqual(expected);
  });

  it.each([
    ['a:\n  service.running:\n    - §', 'enabled'],
    ['a:\n  file.managed:\n    - §', 'file_mode'],
    ['a:\n  file.recurse:\n    - §', 'env'],
    ['a:\n  pkg.§', 'pkg.refresh_db'],
  ])('does not offer in %j %s, which cannot work', (text, label) => {
    expect(labels(tree(text))).not.toEqual([]);
    expect(labels(tree(text))).not.toContain(label);
  });

  it("puts the file's own folder first in a path, and Salt's own last", () => {
    const found = labels(tree('a:\n  file.managed:\n    - source: salt://§', 'salt/zone/init.sls'));
    expect(found.slice(0, 3)).toEqual(['zone/', 'web/', '_modules/']);
  });

  it("offers only the release's filters", () => {
    expect(labels(tree('{{ a | § }}'))).toContain('regex_replace');
    expect(labels(tree('{{ a | § }}'), '2016.11.10')).not.toContain('regex_replace');
  });

  it('does not count what another Jinja branch sets', () => {
    const branches = (last) => `a:\n  file.managed:\n{% if x %}\n    - user: a\n{% else %}\n${last}`;
    expect(labels(tree(branches('    - §\n{% endif %}')))).toContain('user');
    expect(labels(tree(branches('    - §')))).toContain('user');
    expect(labels(tree(branches('{% endif %}\n    - §')))).not.toContain('user');
  });

  it("leaves alone what the tree's own renderer reads", () => {
    expect(labels(tree('#!jinja|kubernetes\nmetadata:\n  §'))).toEqual([]);
  });

  it('does not offer a name that holds a secret', () => {
    const text = 'a:\n  cmd.run:\n    - name: login --password hunter2\nb:\n  cmd.run:\n    - require:\n      - cmd: §';
    expect(labels(tree(text))).toEqual(['a']);
  });

  it('offers only what the release has', () => {
    expect(labels(tree('a:\n  mysql_user.§'))).toContain('mysql_user.present');
    expect(labels(tree('a:\n  mysql_user.§'), '3008')).toEqual([]);
    expect(labels(tree('a:\n  cmd.run:\n    - §'), '2017.7.8')).not.toContain('require_any');
    expect(labels(tree('a:\n  cmd.run:\n    - §'))).toContain('require_any');
  });

  it('puts required arguments first, and leaves out those that are set or internal', () => {
    const found = labels(tree('a:\n  file.symlink:\n    - name: x\n    - §\n    - user: y'));
    expect(found[0]).toBe('target');
    expect(found.filter((label) => ['name', 'user', 'fun', 'prerequired'].includes(label))).toEqual([]);
    expect(labels(tree('a:\n  service.§'))).not.toContain('service.mod_watch');
  });

  it('keeps states and pillars apart in top files', () => {
    expect(labels(tree("base:\n  '*':\n    - common\n    - §", 'salt/top.sls'))).toEqual(['other', 'web.config']);
    expect(labels(tree("base:\n  '*':\n    - §", 'pillar/top.sls'))).toEqual(['users']);
    expect(labels(tree("base:\n  'a':\n    - match: §", 'salt/top.sls'))).toContain('compound');
    expect(labels(tree('users:\n  §', 'pillar/users.sls'))).toEqual([]);
  });

  it('completes reactions', () => {
    expect(labels(tree('a:\n  local.state.§', 'salt/reactor/a.sls'))).toContain('local.state.apply');
  });

  it('takes the first file of a new tree for states', () => {
    expect(labels({ 'a.sls': 'a:\n  §' })).toContain('pkg.installed');
  });
});
