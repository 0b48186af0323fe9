import { readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import { describe, expect, it } from 'vitest';
import { daemonOptionReleases } from '../knowledge/daemons.ts';
import { findModule } from '../knowledge/modules.ts';
import { globalArguments } from '../knowledge/states.ts';
import { hoverAt } from './hover.ts';
import { askAtCursor, plainText } from './test-editor.ts';

const hover = (files, version?) =>
  askAtCursor(files, (...place) => plainText(hoverAt(...place)?.documentation), version);

const CLOUD = {
  cloud: 'script_args: -P\n',
  'cloud.providers': 'aws:\n  driver: ec2\n  id: AKIA1\n  key: hunter2\n  minion:\n    master: salt\n',
  'cloud.profiles': 'base:\n  provider: aws\n  image: ami-1\n  size: small\nweb:\n  extends: base\n  size: large\n',
  'cloud.maps.d/a.map': 'web:\n  - web1:\n      password: hunter3\n',
};
const at = (path, word) => ({ ...CLOUD, [path]: CLOUD[path].replace(word, `§${word}`) });

describe('cloud files', () => {
  it("gives a profile's effective settings and where each comes from", () => {
    expect(hover(at('cloud.profiles', 'web'))).toMatchInlineSnapshot(`
      "Profile web (ec2), as Salt 3006.8 sees it
      From profile web, cloud.profiles:7
      size: large
      From profile base, cloud.profiles:2
      provider: aws
      image: ami-1
      From provider aws, cloud.providers:2
      driver: ec2
      id: AKIA1
      key: ********
      minion.master: salt
      From the global settings, cloud:1
      script_args: -P"
    `);
    expect(hover(at('cloud.maps.d/a.map', 'web'))).toBe(hover(at('cloud.profiles', 'web')));
  });

  it("gives a VM's and a provider's, and never a secret", () => {
    expect(hover(at('cloud.maps.d/a.map', 'web1'))).toMatch(
      /^VM web1 .*\nFrom the map, cloud.maps.d\/a.map:3\npassword: \*{8}\n/,
    );
    expect(hover(at('cloud.profiles', 'aws'))).toMatch(/^Provider aws \(ec2\)[^]*key: \*{8}/);
    expect(hover(at('cloud.providers', 'hunter2'))).toBeUndefined();
  });

  it('hides a secret whose key Jinja writes', () => {
    const text =
      "{% for k, v in [('pass' ~ 'word', 'hunter4'), ('size', 'big')] %}\n      {{ k }}: {{ v }}\n{% endfor %}\n";
    expect(hover({ ...CLOUD, 'cloud.maps.d/a.map': `web:\n  - §web1:\n${text}` })).toContain(
      'password: ********\nsize: big',
    );
  });

  it('says so when the settings cannot be told', () => {
    expect(hover({ ...CLOUD, 'cloud.profiles': '§web:\n  size: [\n' })).toContain('Its file does not load');
    expect(hover({ ...CLOUD, 'cloud.profiles': '§web:\n  provider: none\n' })).toContain('Salt cannot load it');
  });

  it('says so when a name is defined twice, since the settings may be those of the other', () => {
    const files = { ...at('cloud.profiles', 'web'), 'cloud.profiles.d/b.conf': 'web:\n  provider: aws\n' };
    expect(hover(files)).toContain('\nIt is defined more than once: cloud.profiles:5, cloud.profiles.d/b.conf:1.\n');
  });

  it.each(['ssh_username', 'script_args', 'deploy', 'keysize'])('gives the releases of %s as one range', (option) => {
    expect(hover({ 'cloud.providers': `a:\n  driver: ec2\n  §${option}: x\n` })).toMatch(
      /\nReleases: 2014\.1\.0 and later\.$/,
    );
  });

  it('does not say that a release lacks a key which its loader reads', () => {
    expect(hover({ 'cloud.providers': 'a:\n  §driver:\n' }, '2017.7.1')).toMatch(/^driver .*\n.*$/);
  });

  it('explains options and drivers', () => {
    const profile = (line) => ({ ...CLOUD, 'cloud.profiles': `web:\n  provider: aws\n  ${line}\n` });
    expect(hover(profile('spot§_config: {}'))).toMatchInlineSnapshot(`
      "spot_config (option of the ec2 driver)
      Requests a spot instance in place of an on-demand one.
      Releases: 2014.1.0 to 3007."
    `);
    expect(hover(profile('minion:\n    mine_§interval: 1'))).toContain('minutes between updates');
    expect(hover(profile('spot_config:\n    ty§pe: a'))).toContain('Values: one-time, persistent.');
    expect(hover({ 'cloud.providers': 'a:\n  driver: joyent\n  us§er: x\n' })).toMatch(
      /^user \(option of the joyent driver\)\nReleases/,
    );
    expect(hover(profile('un§heard: 1'))).toBeUndefined();
    expect(hover(at('cloud.providers', 'ec2'), '3008.2')).toMatchInlineSnapshot(`
      "ec2 (salt-cloud driver)
      A provider needs id, key.
      A profile needs image, size.
      Releases: 2014.1.0 to 3007. Not in Salt 3008.2."
    `);
  });
});

describe('states', () => {
  const state = (text, version?) =>
    hover({ 'salt/a.sls': text, 'salt/_states/site.py': 'def enabled(name, token="hunter2"):\n  pass\n' }, version);

  it("gives a function's signature and releases, in either form", () => {
    expect(state('a:\n  file.sym§link: []')).toMatchInlineSnapshot(`
      "file.symlink(name, target, atomic, backupname, disallow_copy_and_unlink,
          force, group, inherit_user_and_group, makedirs, mode, user, win_deny_perms,
          win_inheritance, win_owner, win_perms, **kwargs)
      Makes name a symbolic link to target.
      Releases: all (the data begins at 2016.11)."
    `);
    expect(state('a:\n  file:\n    - sym§link')).toBe(state('a:\n  file.sym§link: []'));
    expect(state("{{ salt['pillar.§get']('a' }}")).toContain('pillar.get(key, default, merge');
    expect(state('a:\n  site.en§abled: []')).toBe('site.enabled(name, token)\nDefined in salt/_states/site.py:1.');
  });

  it('names the extension that replaces a module', () => {
    expect(state('a:\n  mysql_user.pre§sent: []', '3008.2')).toMatch(
      /up to 3007\. Not in Salt 3008\.2\.\nFrom 3008\.0 on: install saltext-mysql/,
    );
  });

  it('explains requisites and arguments', () => {
    expect(state('a:\n  cmd.run:\n    - require_§any: []')).toMatchInlineSnapshot(`
      "require_any (requisite)
      Runs this state after the listed states, if at least one of them succeeds.
      Releases: 2018.3.0 and later."
    `);
    expect(state('a:\n  cmd.run:\n    - cre§ates: x')).toMatch(/any state[^]*3001 and later\.$/);
    expect(state('a:\n  cmd.run:\n    - us§er: x')).toContain('Write runas instead.');
    expect(state('a:\n  cmd.run:\n    - require:\n      - §b\nb:\n  pkg.latest')).toBe('pkg.latest at salt/a.sls:5');
  });

  it("gives a macro's parameters without their defaults", () => {
    expect(state('{% macro m(a, b="hunter2") %}{% endmacro %}\n{{ §m(1) }}')).toBe(
      'm(a, b=...)\nA macro, defined in salt/a.sls:1.',
    );
  });
});

it('says what became of an option of the master', () => {
  expect(hover({ master: 'client_§acl: {}\n' })).toMatch(/Not in Salt 3006.8.\nIt is now called publisher_acl/);
  expect(hover({ minion: 'sche§dule: {}\n' }, '2017.7.0')).not.toContain('Not in');
});

describe('the descriptions', () => {
  const read = (path) => JSON.parse(readFileSync(new URL(`../../data/${path}.json`, import.meta.url), 'utf8'));
  const data = read('curated/descriptions');
  const unknown = (table, exists) => Object.keys(data[table]).filter((key) => !exists(...key.split('.')));

  it('match their schema', () => {
    const validate = new Ajv({ allErrors: true }).compile(read('formats/curated-descriptions.schema'));
    validate(data);
    expect(validate.errors).toBeNull();
  });

  it('are of things that Salt has', () => {
    expect(
      unknown('functions', (kind, module, name) => findModule(kind, module, '3006.8')?.functions.has(name)),
    ).toEqual([]);
    expect(unknown('globalArguments', (name) => globalArguments('3008.2').has(name))).toEqual([]);
    const isArgument = (name, ...rest) => {
      const module = findModule('states', name, '3006.8');
      return (rest.length > 1 ? [rest[0]] : [...module.functions]).some((each) =>
        module.signature(each)?.arguments.has(rest.at(-1)),
      );
    };
    const isPassedOn = (name, called, argument) =>
      argument && findModule('states', name, '3006.8').signature(called).others === 'unknown';
    // `mod_watch` reads this one.
    expect(
      unknown('arguments', (...key) => isArgument(...key) || isPassedOn(...key)).filter(
        (key) => key !== 'service.running.reload',
      ),
    ).toEqual([]);
    // Salt reads these without having a default for them.
    const isOption = (daemon) => (name) => daemonOptionReleases(daemon, name) !== undefined;
    expect([...unknown('master', isOption('master')), ...unknown('bothDaemons', isOption('master'))])
      .toMatchInlineSnapshot(`
      [
        "autosign_file",
        "peer_run",
        "presence_events",
        "include",
      ]
    `);
    expect([...unknown('minion', isOption('minion')), ...unknown('bothDaemons', isOption('minion'))])
      .toMatchInlineSnapshot(`
      [
        "append_domain",
        "beacons",
        "mine_functions",
        "include",
      ]
    `);
  });
});

it('explains the sections of a state file', () => {
  expect(hover({ 'salt/a.sls': '§extend:\n  a:\n    pkg.installed: []\n' })).toMatch(
    /^extend \(section.*\nChanges states/,
  );
});
