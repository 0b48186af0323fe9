import { spawnSync } from 'node:child_process';
import { chmodSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { makeTree, saltLint } from './support/command.ts';

const HOSTILE = [
  "a'; touch pwned; '",
  '$(touch pwned)',
  '`touch pwned`',
  '-rf',
  'web*',
  '0042',
  'no',
  'a"b #c',
  'x: y',
  'büro',
];
const RECORDER = '#!/bin/sh\nprintf "%s\\t" "$@" >> calls\necho >> calls\n[ "$1" != down ]\n';

/** With no cache, it takes its FQDN once the release obeys minion_id_remove_domain. */
const moving = (id, others) => ({
  hostname: 'h',
  fqdn: `${id}.lab`,
  name: id,
  config: { minion_id_caching: 'False', minion_id_remove_domain: 'lab' },
  ...others,
});

function planFor(kind, hosts, files = {}, releases = ['--from', '2019.2.8', '--to', '3006']) {
  const tree = makeTree({
    'fleet.json': JSON.stringify(hosts),
    'bin/salt': RECORDER,
    'bin/salt-key': RECORDER,
    ...files,
  });
  for (const name of readdirSync(join(tree, 'bin'))) chmodSync(join(tree, 'bin', name), 0o755);
  const { stdout: script, status } = saltLint(
    ['ids', '--inventory', 'fleet.json', ...releases, '--plan', kind, '.'],
    tree,
  );
  expect(status).toBe(0);
  const env = { PATH: `${join(tree, 'bin')}:${process.env.PATH}`, PKI_DIR: join(tree, 'pki') };
  const run = (...args) => spawnSync('sh', ['-s', ...args], { cwd: tree, env, input: script, encoding: 'utf8' });
  const calls = () =>
    existsSync(join(tree, 'calls'))
      ? readFileSync(join(tree, 'calls'), 'utf8')
          .trimEnd()
          .split('\t\n')
          .map((line) => line.split('\t'))
      : [];
  return { tree, script, run, calls };
}

describe('the plan that pins', () => {
  it('names the present ID of a host that goes by another name', () => {
    expect(planFor('pin', [moving('a')]).script).toContain('# "a": its ID "a.lab" could become "a"');
  });

  it('keeps each ID as text in the shell, in the target and in YAML', () => {
    const { tree, run, calls } = planFor(
      'pin',
      HOSTILE.map((id) => moving(id, { name: `${id}\ntouch pwned` })),
    );
    expect(run()).toMatchObject({ status: 0, stderr: '' });
    const writes = calls().filter(([, called]) => called === 'file.write');
    expect(writes.map(([, , , line]) => parse(line, { version: '1.1' }).id)).toEqual(HOSTILE.map((id) => `${id}.lab`));
    expect(writes.map(([target]) => target)).toEqual(expect.arrayContaining(['[-]rf.lab', 'web[*].lab']));
    expect(existsSync(join(tree, 'pwned'))).toBe(false);
  });

  it('turns append_domain off where it would change the pinned ID', () => {
    const host = {
      hostname: 'localhost',
      fqdn: 'localhost',
      addresses: ['10.0.0.5'],
      config: { append_domain: 'lab' },
    };
    expect(planFor('pin', [host]).script).toContain(`'id: "10.0.0.5"' 'append_domain: ""'`);
  });

  it('does without file.write on a release that lacks it', () => {
    const host = { hostname: 'a', fqdn: 'a.lab', etcHostname: 'a' };
    const { run, calls } = planFor('pin', [host], {}, ['--from', '0.16.4', '--to', '0.17.0']);
    run();
    expect(calls().map(([, called]) => called)).toEqual(['file.mkdir', 'file.remove', 'file.touch', 'file.append']);
  });

  it('goes on after a minion that is down, and then fails', () => {
    const { run, calls } = planFor('pin', [moving('a', { currentId: 'down' }), moving('b')]);
    expect(run()).toMatchObject({ status: 1, stderr: 'hosts that failed: 1\n' });
    expect(calls().at(-1)[0]).toBe('b.lab');
  });

  it('leaves out what a pin would not put right', () => {
    const clones = ['a', 'b'].map((name) => ({ name, hostname: name, fqdn: name, idCache: 'golden' }));
    const { script, run, calls } = planFor('pin', [...clones, moving('x/y'), moving('win', { os: 'windows' })]);
    expect(script).toMatch(/"a": it shares the ID[^]*"x\/y.lab" is no ID[^]*"win": .*configDir/);
    expect([run().status, calls()]).toEqual([0, []]);
  });
});

describe('the plan that migrates', () => {
  const keysOf = (ids) => Object.fromEntries(ids.map((id) => [`pki/minions/${id}`, `key of ${id}`]));

  it('copies each key, and deletes the old ones only when asked', () => {
    const { tree, run, calls } = planFor(
      'migrate',
      HOSTILE.map((id) => moving(id)),
      keysOf(HOSTILE.map((id) => `${id}.lab`)),
    );
    expect([run().status, calls()]).toEqual([0, []]);
    for (const id of HOSTILE) expect(readFileSync(join(tree, 'pki/minions', id), 'utf8')).toBe(`key of ${id}.lab`);
    expect(run('retire').status).toBe(0);
    expect(calls()).toHaveLength(HOSTILE.length);
    expect(calls()).toContainEqual(['-y', '-d', 'web[*].lab']);
    expect(existsSync(join(tree, 'pwned'))).toBe(false);
  });

  it('replaces no key, and retires none that has no successor', () => {
    const { tree, run, calls } = planFor('migrate', [moving('a'), moving('b')], keysOf(['a.lab', 'a', 'b.lab']));
    expect([run('retire').stderr, calls()]).toEqual([expect.stringContaining('b has no key yet'), []]);
    expect(run()).toMatchObject({ status: 1, stderr: expect.stringContaining('a already has another key') });
    expect(readFileSync(join(tree, 'pki/minions/a'), 'utf8')).toBe('key of a');
  });

  it("leaves out a host that would take another's ID or pillar", () => {
    const hosts = [
      moving('a'),
      { name: 'holder', hostname: 'a', fqdn: 'a' },
      moving('db2'),
      { hostname: 'db1', fqdn: 'db1' },
    ];
    const { script } = planFor('migrate', hosts, { 'pillar/top.sls': "base:\n  'db?': [keys]\n" });
    expect(script).toMatch(/"a": another host has[^]*"db2": .* another host's pillar[^]*nothing for this plan/);
  });
});
