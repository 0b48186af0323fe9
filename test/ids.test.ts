import { spawnSync } from 'node:child_process';
import { chmodSync, cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { COMMAND, makeTree, ROOT, saltLint, saltLintJson } from './support/command.ts';

const EXAMPLE = join(ROOT, 'examples', 'fleet');
const MOVE = ['--inventory', 'fleet.json', '--to', '3006.9'];
const host = (name, others) => ({ hostname: name, fqdn: `${name}.lab`, etcHostname: name, ...others });
const treeOf = (hosts, files) => makeTree({ 'fleet.json': JSON.stringify({ format: 1, hosts }), ...files });
const OLD_MOVE = ['ids', '--inventory', 'fleet.json', '--from', '0.16.4', '--to', '0.17.0'];

it('walks from probe to report to plan, as the manual does', () => {
  // The stand-in for Salt answers the probe with the example's results, and records all other calls.
  const salt = `#!/bin/sh\ncase $2$5 in cmd.run*etcHosts*) cat '${EXAMPLE}/fleet.json' ;; *) echo "$@" >> calls ;; esac\n`;
  const tree = makeTree({
    'bin/salt': salt,
    'bin/salt-lint': `#!/bin/sh\nexec '${process.execPath}' '${COMMAND}' "$@"\n`,
  });
  cpSync(EXAMPLE, tree, { recursive: true, filter: (path) => !path.endsWith('fleet.json') });
  for (const name of ['salt', 'salt-lint']) chmodSync(join(tree, 'bin', name), 0o755);
  const page = readFileSync(join(ROOT, 'docs', 'minion-ids.md'), 'utf8');
  const walk = page.slice(page.indexOf('## 1.'), page.indexOf('## What a new ID breaks'));
  const blocks = [...walk.matchAll(/^```sh\n(.*?)^```\n(?:\n```text\n(.*?)^```)?/gms)];
  expect(blocks.length).toBeGreaterThan(3);
  for (const [, commands, shown] of blocks) {
    const env = { PATH: `${join(tree, 'bin')}:${process.env.PATH}` };
    const { stdout } = spawnSync('sh', ['-c', commands], { cwd: tree, env, encoding: 'utf8' });
    for (const part of shown?.split(/^\.\.\.\n/m) ?? []) expect(stdout).toContain(part);
  }
  expect(readFileSync(join(tree, 'calls'), 'utf8')).toContain(
    '34 file.write /etc/salt/minion.d/zz-minion-id.conf id: "34"',
  );
});

describe('ids', () => {
  it('gives every host in JSON, with what it loses and gains', () => {
    const { status, hosts, totals, unanswered } = saltLintJson(['ids', ...MOVE, '.'], EXAMPLE);
    expect([status, hosts.length, unanswered]).toMatchObject([2, 7, [{ name: 'mail.example.com' }]]);
    expect(totals).toMatchObject({ hosts: 8, needAttention: 5, changeOnUpgrade: 2 });
    expect(hosts.find(({ name }) => name === '34')).toMatchObject({
      before: '34',
      afterCacheKept: '42',
      release: '2016.3.8',
      targets: [
        {
          when: 'upgrade',
          lost: [{ kind: 'state', name: 'checkout', file: 'salt/top.sls', line: 10 }, { kind: 'nodegroup' }],
        },
      ],
    });
  });

  it('says which of crash and doubt a null stands for', () => {
    const tree = treeOf([host('a', { config: { append_domain: '' } }), host('b', { config: { id_function: 'x.y' } })]);
    const { hosts } = saltLintJson(['ids', '--inventory', 'fleet.json', '--salt-version', '3006'], tree);
    expect(hosts).toMatchObject([
      { id: null, status: 'crashes' },
      { id: null, status: 'undecided' },
    ]);
  });

  it('shows no healthy host unless asked, and exits with 0 for such a fleet', () => {
    const args = ['ids', '--inventory', '-', '--salt-version', '3006'];
    const run = (...more) => saltLint([...args, ...more], ROOT, { input: JSON.stringify(host('web1')) });
    expect(run()).toMatchObject({ status: 0, stdout: expect.not.stringContaining('web1') });
    expect(run('--all').stdout).toContain('web1  "web1.lab" (from the FQDN)');
  });

  it('cuts a long group short unless asked', () => {
    const tree = treeOf(Array.from({ length: 25 }, (_, index) => host(`web${index}`)));
    expect(saltLint(OLD_MOVE, tree).stdout).toMatch(/\(25 hosts\)[^]*and 5 more/);
    expect(saltLint([...OLD_MOVE, '--all'], tree).stdout).not.toContain('more');
  });

  it('reports the other hosts beside a malformed one, and fails', () => {
    const { status, stderr, hosts, problems } = saltLintJson(OLD_MOVE, treeOf([host('a', { fqdn: 1 }), host('b')]));
    expect([status, hosts, problems]).toMatchObject([1, [{ name: 'b' }], [{ host: 'a' }]]);
    expect(stderr).toBe('salt-lint: fleet.json:1: host "a": fqdn must be text, but is a number\n');
  });

  it('reads a folder of results beside a file', () => {
    const tree = treeOf([host('a')], {
      'more/b.json': JSON.stringify(host('x')),
      'more/README.md': 'ours',
      'more/c.json': '',
    });
    const { hosts, unanswered } = saltLintJson([...OLD_MOVE, '--inventory', 'more'], tree);
    expect([hosts, unanswered]).toMatchObject([[{ name: 'a' }, { name: 'b' }], [{ name: 'c' }]]);
  });

  it('obeys the configuration', () => {
    const tree = treeOf([host('a')], { '.salt-lint': 'rules:\n  id/changes-on-upgrade: info\n' });
    expect(saltLintJson(OLD_MOVE, tree)).toMatchObject({ status: 0, findings: [{ severity: 'info', hosts: ['a'] }] });
  });

  it('counts an SLS that a top file takes from another environment', () => {
    const tree = treeOf([host('a')], { 'salt/top.sls': "base:\n  '*.lab':\n    - match: glob\n    - dev: web\n" });
    expect(saltLintJson([...OLD_MOVE, '.'], tree).hosts[0].targets[0].lost).toMatchObject([{ name: 'dev:web' }]);
  });

  it('says when it could not read a top file', () => {
    const { stderr } = saltLint([...OLD_MOVE, '.'], treeOf([host('a')], { 'top.sls': '#!py\n' }));
    expect(stderr).toContain('the targets of top.sls were not checked: it is rendered with py');
  });

  it.each([[[]], [['--all']], [['--format', 'json']], [['--plan', 'pin']], [['--host', 'h']]])(
    'keeps names as text with %j',
    (flags) => {
      const odd = 'a\u001B[2J\u009B\u202Eb';
      const { stdout, stderr } = saltLint([...OLD_MOVE, ...flags], treeOf([host('h', { name: odd, fqdn: odd })]));
      expect(stdout).toContain('[2J');
      for (const character of '\u001B\u009B\u202E') expect(stdout + stderr).not.toContain(character);
    },
  );

  it.each([
    [['ids'], 'needs --inventory'],
    [['ids', '--inventory', 'none.json'], 'none.json: no such inventory'],
    [['ids', '--inventory', 'fleet.json'], 'host "web1" has no saltVersion; pass --salt-version'],
    [['ids', '--inventory', 'fleet.json', '--from', '3006'], '--from needs --to'],
    [[...OLD_MOVE, '--salt-version', '3006'], 'either --salt-version'],
    [[...OLD_MOVE, '--host', 'web2'], 'did you mean "web1"?'],
    [['upgrade', '--from', '3006', '--to', '3007', '--plan', 'pin'], '--plan needs --inventory'],
  ])('refuses %j', (args, message) => {
    expect(saltLint(args, treeOf([host('web1')]))).toEqual({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining(message),
    });
  });
});

describe('upgrade --inventory', () => {
  const args = ['upgrade', '--from', '2016.3.8', ...MOVE];

  it('tells what the move brings from what was already wrong', () => {
    const { status, findings, existing, hosts } = saltLintJson(args, EXAMPLE);
    const rulesOf = (list) => [...new Set(list.map(({ rule }) => rule).filter((rule) => rule.startsWith('id/')))];
    expect([status, hosts.length, rulesOf(existing)]).toEqual([2, 7, ['id/foreign-cache']]);
    expect(rulesOf(findings)).toEqual([
      'id/changes-on-rebuild',
      'id/changes-on-upgrade',
      'id/gains-pillar',
      'id/no-answer',
      'id/target-change',
    ]);
    expect(findings.find(({ rule }) => rule.startsWith('id/'))).toMatchObject({
      file: 'fleet.json',
      line: 8,
      column: 5,
    });
  });

  it('lists a crash that the move ends as fixed', () => {
    const tree = treeOf([host('exactly-16-c')]);
    const { fixed } = saltLintJson(['upgrade', '--from', '2018.3.4', ...MOVE], tree);
    expect(fixed).toMatchObject([{ rule: 'id/minion-does-not-start' }]);
  });

  it('writes the same plan as ids', () => {
    expect(saltLint([...args, '--plan', 'pin'], EXAMPLE).stdout).toBe(
      saltLint(['ids', ...MOVE, '--plan', 'pin'], EXAMPLE).stdout,
    );
  });
});
