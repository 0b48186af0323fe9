import { expect, it } from 'vitest';
import { makeTree, saltLint, saltLintJson } from './support/command.ts';

const FILES = {
  cloud: 'keysize: 2048\nlog_level: info\nminion:\n  master: global.example.com\n  log_level: debug\n',
  'cloud.providers': 'metal:\n  driver: saltify\n  password: hunter2\n  minion:\n    master: salt.example.com\n',
  'cloud.profiles':
    "base:\n  provider: metal\n  ssh_port: '22'\n  grains:\n    tier: test\nweb:\n  extends: base\n  grains:\n    roles: [web]\n  minion:\n    id: a\n",
  'site.map':
    'web:\n{% for number in [1, 2] %}\n  - web{{ number }}:\n      ssh_host: 192.0.2.{{ number }}\n{% endfor %}\n',
};

const valuesOf = (args, files = FILES) => {
  const [{ settings }] = saltLintJson(['show', ...args], makeTree(files)).matches;
  return Object.fromEntries(settings.map(({ path, value }) => [path.join('.'), value]));
};

it("prints a mapped VM's settings, each with its file and line", () => {
  expect(saltLint(['show', 'web2', '--salt-version', '3006.9'], makeTree(FILES)).stdout).toBe(
    `Host "web2" of profile "web" (site.map:3), as Salt 3006.9 sees it

  driver            saltify           cloud.providers:2  provider metal
  grains.roles      [web]             cloud.profiles:9   profile web
  grains.tier       test              cloud.profiles:5   profile base
  keysize           2048              cloud:1            global
  minion.id         a                 cloud.profiles:11  profile web
  minion.log_level  debug             cloud:5            global
  minion.master     salt.example.com  cloud.providers:5  provider metal
  password          ********          cloud.providers:3  provider metal
  provider          metal             cloud.profiles:2   profile base
  ssh_host          192.0.2.2         site.map:4         map
  ssh_port          "22"              cloud.profiles:3   profile base
`,
  );
});

it("moves a map's minion grains into the profile's, as Salt does before it merges the rest", () => {
  const files = {
    ...FILES,
    'cloud.profiles': 'web:\n  provider: metal\n  minion:\n    grains: {tier: test, disk: {size: 1, kind: ssd}}\n',
    'site.map': 'web:\n  - a:\n      minion: {id: a, grains: {disk: {size: 2}}}\n',
  };
  const grainsOn = (version) =>
    Object.entries(valuesOf(['a', '--salt-version', version], files)).filter(([path]) => path.includes('grains'));
  expect(grainsOn('3006.9')).toEqual([
    ['minion.grains.disk.size', 2],
    ['minion.grains.tier', 'test'],
  ]);
  expect(grainsOn('2016.11.10')).toEqual([]);
});

it('lays the provider over the global settings before the profile', () => {
  const files = {
    cloud: 'keysize: 2048\ngrains: {disk: {kind: ssd}}\n',
    'cloud.providers': 'metal:\n  driver: saltify\n  grains: {disk: none}\n',
    'cloud.profiles': 'web:\n  provider: metal\n  grains: {disk: {size: 1}}\n',
  };
  const values = valuesOf(['web', '--salt-version', '3006.9'], files);
  expect([values['grains.disk.size'], values['grains.disk.kind']]).toEqual([1, undefined]);
});

it('merges as the chosen release does', () => {
  expect(valuesOf(['web', '--salt-version', '2016.11.10'])['grains.tier']).toBeUndefined();
  expect(valuesOf(['web', '--salt-version', '2019.2.0'])['minion.master']).toBe('global.example.com');
  expect(valuesOf(['web', '--salt-version', '2019.2.1'])['minion.master']).toBe('salt.example.com');
});

it('shows what a child provider has written into its parent', () => {
  const files = {
    ...FILES,
    'cloud.providers.d/lab.conf': 'lab:\n  extends: metal:saltify\n  minion:\n    master: lab.example.com\n',
  };
  expect(valuesOf(['web'], files)['minion.master']).toBe('lab.example.com');
});

it('says when Salt would not load the profile', () => {
  const tree = makeTree({ ...FILES, 'cloud.profiles': 'web:\n  provider: metal:saltify\n' });
  expect(saltLint(['show', 'web'], tree).stdout).toContain('would not load this as it stands');
});
