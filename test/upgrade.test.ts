import { join } from 'node:path';
import { expect, it } from 'vitest';
import { makeTree, ROOT, saltLint, saltLintJson } from './support/command.ts';

const caseTree = (name) => join(ROOT, 'test', 'cases', 'cloud', name);
const move = (from, to) => ['upgrade', '--from', from, '--to', to];
const rulesOf = (findings) => findings.filter(({ severity }) => severity !== 'info').map(({ rule }) => rule);

it.each([
  ['2015.8.7', '2015.8.8', 'bundled-script-upgrade'],
  ['2016.3.4', '2016.11.0', 'ec2-root-volume-upgrade'],
  ['3007.1', '3008.0', 'ec2-upgrade-3008'],
])('reports the move from %s to %s', async (from, to, name) => {
  const { status, stdout } = saltLint(move(from, to), caseTree(name));
  expect(status).toBe(2);
  await expect(stdout).toMatchFileSnapshot(`reports/${name}.txt`);
});

it('keeps what is brought, what is fixed and what was already wrong apart', () => {
  const tree = makeTree({
    cloud: 'sync_after_install: all\n',
    'cloud.providers':
      'metal:\n  driver: saltify\n  key_filename: /a\n  ssh_usernam: root\nazure:\n  driver: azurearm\n  subscription_id: a\n',
  });
  const { status, findings, fixed, existing } = saltLintJson(move('3004', '3007.0'), tree);
  expect([status, rulesOf(findings), rulesOf(fixed), rulesOf(existing)]).toEqual([
    2,
    ['cloud/unavailable-driver'],
    ['cloud/known-regression'],
    ['cloud/misspelt-option'],
  ]);

  const unmoved = saltLintJson(move('3004', '3004'), tree);
  expect([unmoved.status, unmoved.findings, unmoved.fixed, rulesOf(unmoved.existing).length]).toEqual([0, [], [], 2]);
});

it('counts a finding that gets worse as brought', () => {
  const { findings, fixed } = saltLintJson(move('2017.7.8', '2018.3.0'), caseTree('valid-duplicate-key-2017.7'));
  expect([rulesOf(findings), fixed]).toEqual([['yaml/duplicate-key'], []]);
});

it('gives the verdict, the causes, the extensions and the order of steps', () => {
  const azure = (name) => `${name}:\n  driver: azurearm\n  subscription_id: a\n`;
  const tree = makeTree({ 'cloud.providers': azure('a') + azure('b'), 'cloud.profiles.d/a.conf': 'a: b: c\n' });
  const { verdict, findings, causes, extensions, steps, notAnalysed, betterTarget } = saltLintJson(
    move('3006.9', '3007.14'),
    tree,
  );
  expect([verdict, betterTarget]).toEqual(['blocked', null]);
  expect(causes[0]).toEqual({
    title: 'Cloud drivers that the release does not have',
    severity: 'error',
    findings: findings.flatMap(({ rule }, index) => (rule === 'cloud/unavailable-driver' ? index : [])),
  });
  expect(extensions).toEqual([{ name: 'saltext-azurerm', findings: 2 }]);
  expect(notAnalysed).toMatchObject([{ file: 'cloud.profiles.d/a.conf' }]);
  expect(steps.slice(-2)).toMatchObject([
    { text: 'Move the masters to 3007.14', cautions: [expect.stringContaining('minimum_auth_version')] },
    { text: 'Move the minions to 3007.14' },
  ]);
});

it('names a later release of the line that avoids a regression', () => {
  const { betterTarget } = saltLintJson(move('2016.3.4', '2016.11.0'), caseTree('ec2-root-volume-upgrade'));
  expect(betterTarget).toEqual({ release: '2016.11.10', errors: 0, warnings: 0 });
});

it('lists a change of behaviour once, and neither as fixed nor as already there', () => {
  const tree = makeTree({
    'salt/top.sls': "base:\n  '*': [app.app]\n",
    'salt/app/app.sls': '/etc/{{ tpldir }}:\n  file.managed:\n    - contents: "{{ grains.ipv4 }}"\n',
    'salt/_states/host.py': 'def present(name, ip):\n    pass\n',
  });
  const { findings, fixed, existing } = saltLintJson(move('2019.2.0', '3006.9'), tree);
  expect([rulesOf(findings), fixed, existing]).toEqual([
    ['patch/shadows-core', 'template/path-variable', 'template/container-in-text'],
    [],
    [],
  ]);
});
