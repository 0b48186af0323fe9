import { describe, expect, it } from 'vitest';
import { definitionsAt, referencesAt } from './navigation.ts';
import { askAtCursor, shown } from './test-editor.ts';

const definitions = (files) => askAtCursor(files, (...place) => definitionsAt(...place)?.targets.map(shown) ?? []);
const references = (files) => askAtCursor(files, (...place) => referencesAt(...place).map(({ span }) => shown(span)));

describe('cloud names', () => {
  const CLOUD = {
    'a/cloud.providers': "'aws':\n  driver: ec2\nchild:\n  extends: aws:ec2\n",
    'a/cloud.profiles.d/web.conf': 'web:\n  provider: "aws"\n  script: mine\naws:\n  extends: web\n',
    'a/cloud.maps.d/a.map': 'web:\n  - db1\n  - web1:\n      provider: aws:ec2\n      requires: [db1]\n',
    'a/cloud.deploy.d/mine.sh': '',
    'b/cloud.providers': 'aws:\n  driver: ec2\n',
    'b/cloud.profiles': 'web:\n  provider: aws\n',
  };
  const at = (path, word) => ({ ...CLOUD, [path]: CLOUD[path].replace(word, `${word}§`) });

  it.each([
    ['a/cloud.profiles.d/web.conf', '"aws', 'a/cloud.providers:1 aws'],
    ['a/cloud.profiles.d/web.conf', 'extends: w', 'a/cloud.profiles.d/web.conf:1 web'],
    ['a/cloud.profiles.d/web.conf', 'mine', 'a/cloud.deploy.d/mine.sh:1'],
    ['a/cloud.providers', 'aws:ec', 'a/cloud.providers:1 aws'],
    ['a/cloud.maps.d/a.map', 'we', 'a/cloud.profiles.d/web.conf:1 web'],
    ['a/cloud.maps.d/a.map', '[db', 'a/cloud.maps.d/a.map:2 db1'],
    ['b/cloud.profiles', 'aws', 'b/cloud.providers:1 aws'],
  ])('leads from %s at %s', (path, word, target) => {
    expect(definitions(at(path, word))).toEqual([target]);
  });

  it('finds the references of one setup, and not a profile of the same name', () => {
    expect(references(at('a/cloud.providers', 'aw'))).toEqual([
      'a/cloud.maps.d/a.map:4 aws',
      'a/cloud.providers:1 aws',
      'a/cloud.providers:4 aws',
      'a/cloud.profiles.d/web.conf:2 aws',
    ]);
  });

  it('knows a map by a profile that has a space in its name', () => {
    const files = {
      'cloud.profiles': 'big §web:\n  provider: aws\n',
      'hosts.yml': 'big web:\n  - web1:\n      size: a\n',
    };
    expect(references(files)).toEqual(['hosts.yml:1 big web', 'cloud.profiles:1 big web']);
  });

  it('follows names that Jinja is known to write', () => {
    expect(
      definitions({
        'salt/init.sls': 'a: test.nop\n',
        'salt/cloud.providers.d/a.conf': "{% for r in ['eu', 'us'] %}\naws-{{ r }}:\n  driver: ec2\n{% endfor %}\n",
        'salt/cloud.profiles.d/a.conf': 'web:\n  provider: aws-§us\n',
      }),
    ).toEqual(['salt/cloud.providers.d/a.conf:2 aws-{{ r }}']);
  });
});

const TREE = {
  'salt/top.sls': "base:\n  '*':\n    - web\n",
  'salt/web/config.sls': 'conf:\n  file.managed:\n    - name: /etc/a\n{{ sls }}-dir:\n  file:\n    - directory\n',
  'salt/web/files/sité.conf': '',
  'salt/web/map.jinja': "{% from 'lib.jinja' import site %}\n{% set web = {} %}\n",
  'salt/lib.jinja': '{% macro site(name) %}{{ name }}{% endmacro %}\n',
  'salt/other.sls': 'conf:\n  file.absent: []\nlone:\n  pkg.installed: []\n',
  'salt/_states/site.py': '__func_alias__ = {"list_": "list"}\n\ndef list_(name):\n    pass\n',
  'salt/_modules/acme.py': 'def lookup(key):\n    pass\n',
};
const requiring = (target) => `include:\n  - .config\na:\n  cmd.run:\n    - require:\n      - ${target}\n`;
const source = (address) => `a:\n  file.managed:\n    - source: ${address}\n`;

describe('states', () => {
  it.each([
    ['include:\n  - web.con§fig', 'salt/web/config.sls:1'],
    ['include: [.con§fig]', 'salt/web/config.sls:1'],
    ['include:\n  - ..ot§her\nbroken: [', 'salt/other.sls:1'],
    ['include:\n  - base: ot§her', 'salt/other.sls:1'],
    ['include:\n  - web.§*', 'salt/web/config.sls:1'],
    ["{% set file = tpldir ~ '.config' %}\ninclude:\n  - §{{ file }}", 'salt/web/config.sls:1'],
    [requiring('file: co§nf'), 'salt/web/config.sls:1 conf'],
    [requiring('co§nf'), 'salt/web/config.sls:1 conf'],
    [requiring('file: /etc/§*'), 'salt/web/config.sls:1 conf'],
    [requiring('file: web.config-§dir'), 'salt/web/config.sls:4 {{ sls }}-dir'],
    [requiring('sls: web.con§fig'), 'salt/web/config.sls:1'],
    [requiring('pkg: lo§ne'), 'salt/other.sls:3 lone'],
    [
      '{{x}}-a:\n  pkg.installed\nb:\n  cmd.run:\n    - watch_in:\n      - pkg: {{ x }}-§a',
      'salt/web/init.sls:1 {{x}}-a',
    ],
    ['include:\n  - .config\nextend:\n  co§nf:\n    file: []', 'salt/web/config.sls:1 conf'],
    [source('salt://web/fi§les/sité.conf?saltenv=base'), 'salt/web/files/sité.conf:1'],
    [source('salt://{{ tpl§dir }}/files/sité.conf'), 'salt/web/files/sité.conf:1'],
    [source('"salt://{{ slspath }}/fi§les/{{ pillar.x }}.conf"'), 'salt/web/files/sité.conf:1'],
    [source('salt://web/fi§les/'), 'salt/web/files/sité.conf:1'],
    ["{% set a = 'salt://lib.§jinja' %}", 'salt/lib.jinja:1'],
    ['{% from tpldir ~ "/ma§p.jinja" import web %}', 'salt/web/map.jinja:1'],
    ['{% from "web/map.jinja" import w§eb as w %}', 'salt/web/map.jinja:2 web'],
    ['{% from "web/map.jinja" import web as w %}\n{{ §w.port }}', 'salt/web/map.jinja:2 web'],
    ['{% from "./map.jinja" import site %}\n{{ si§te(1) }}\n{{ open', 'salt/lib.jinja:1 site'],
    ['{% import "lib.jinja" as lib %}\n{{ lib.si§te(1) }}', 'salt/lib.jinja:1 site'],
    ['{% set a = 1 %}\n{% for a in b %}\n{{ §a }}{% endfor %}', 'salt/web/init.sls:2 a'],
    ['{% set a = 1 %}\n{% for a in b %}{% endfor %}\n{% set a = §a + 1 %}', 'salt/web/init.sls:1 a'],
    ['a:\n  site.li§st: []', 'salt/_states/site.py:3 list_'],
    ["{{ salt['acme.look§up']() }}", 'salt/_modules/acme.py:1 lookup'],
  ])('leads from %j', (text, target) => {
    expect(definitions({ ...TREE, 'salt/web/init.sls': text })).toEqual([target]);
  });

  it.each([
    requiring('pkg: co§nf'),
    'include:\n  - no§ne',
    source('salt://../salt/li§b.jinja'),
    '{% set a = 1 %}{{ f(§a=2) }}',
  ])('leads nowhere from %j', (text) => expect(definitions({ ...TREE, 'salt/web/init.sls': text })).toEqual([]));

  it('leads to an ID that Jinja may give the name, where none is known to have it', () => {
    const sites =
      '{% for name in pillar.sites %}\nsite-{{ name }}:\n  git.latest: []\n{{ name }}:\n  git.latest: []\n{% endfor %}\n';
    const files = (target, more = '') => ({
      ...TREE,
      'salt/sites.sls': sites + more,
      'salt/web/init.sls': requiring(target),
    });
    expect(definitions(files('git: site-§shop'))).toEqual(['salt/sites.sls:2 site-{{ name }}']);
    expect(references(files('git: site-§shop')).at(-1)).toBe('salt/web/init.sls:6 site-shop');
    expect(definitions(files('git: site-§shop', 'site-shop:\n  git.latest: []\n'))).toEqual([
      'salt/sites.sls:7 site-shop',
    ]);
    expect(definitions(files('git: §shop'))).toEqual([]);
  });

  it("leads from a top file to its own side's file", () => {
    const files = { ...TREE, 'pillar/top.sls': "base:\n  '*':\n    - ot§her\n", 'pillar/other/init.sls': 'a: 1\n' };
    expect(definitions(files)).toEqual(['pillar/other/init.sls:1']);
  });

  it('finds what refers to a state, and not to another of its name', () => {
    expect(
      references({
        ...TREE,
        'salt/web/init.sls': `${requiring('file: /etc/a')}extend:\n  co§nf:\n    file: []\n`,
        'salt/third.sls': 'include:\n  - other\nb:\n  cmd.run:\n    - require:\n      - conf\n',
      }),
    ).toEqual(['salt/web/config.sls:1 conf', 'salt/web/init.sls:6 /etc/a', 'salt/web/init.sls:8 conf']);
  });
});
