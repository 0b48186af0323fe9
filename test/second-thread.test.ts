import { once } from 'node:events';
import { spawnSync } from 'node:child_process';
import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { LintRun, lint } from '@salt-lint/core';
import { rules } from '@salt-lint/rules';
import { expect, it } from 'vitest';
import { requestFor } from '../packages/core/src/testing/index.ts';
import { ruleExamples } from '../tools/fuzz/corpus.ts';
import { COMMAND, makeTree, ROOT, saltLint } from './support/command.ts';

const stateWith = (index) => `a${index}:\n  test.nop:\n    - name: {{ {'a': 1}.keys()[0] }}\n    - requier: []\n`;
const LARGE_TREE = {
  ...Object.fromEntries(Array.from({ length: 160 }, (_, index) => [`salt/s${index}.sls`, stateWith(index)])),
  'salt/_modules/old.py': 'print "a"\n',
};

const plain = (findings) => JSON.parse(JSON.stringify(findings, (key, value) => (key === 'file' ? value.path : value)));

it("finds the same in every rule's example when another run does a share", () => {
  let shared = 0;
  for (const example of ruleExamples()) {
    const files = Object.fromEntries(Object.entries(example).filter(([path]) => path !== '.salt-lint'));
    const request = () => requestFor(rules, { files });
    const parcel = structuredClone(new LintRun(request()).runApart());
    shared += parcel.flat(2).length;
    expect(plain(new LintRun(request()).result(undefined, parcel).findings)).toEqual(plain(lint(request()).findings));
  }
  expect(shared).toBeGreaterThan(20);
});

it('hands over nothing once a rule has crashed, so that the main run reports it', () => {
  const broken = { id: 'test/broken', summary: '', severity: 'error', template: () => JSON.parse('{') };
  const request = requestFor([broken], { files: { 'a.sls': stateWith(0) } });
  expect(new LintRun(request).runApart()).toBeUndefined();
  expect(lint(request).failures).toHaveLength(1);
});

it('has a built thread that answers', async () => {
  const cwd = makeTree(LARGE_TREE);
  const worker = new Worker(join(ROOT, 'dist', 'second-thread.cjs'), { workerData: { cwd, paths: [cwd] } });
  const [parcel] = await once(worker, 'message');
  expect(new Set(parcel.flat(2).map(({ rule }) => rule))).toEqual(
    new Set(['template/dict-view-as-list', 'python/python2-only']),
  );
});

it('gives the same report on a large tree when the thread cannot start', () => {
  const tree = makeTree(LARGE_TREE);
  const usual = saltLint(['--format', 'json'], tree);
  expect(usual).toMatchObject({ status: 2, stderr: '' });
  expect(usual.stdout).toContain('python/python2-only');

  const dist = join(makeTree(), 'dist');
  cpSync(join(ROOT, 'dist'), dist, { recursive: true });
  rmSync(join(dist, 'second-thread.cjs'));
  const args = [join(dist, 'salt-lint.cjs'), '--no-shellcheck', '--format', 'json'];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd: tree, encoding: 'utf8' });
  expect({ status, stdout, stderr }).toEqual(usual);
});

it('does without a thread that Node refuses to start', () => {
  const tree = makeTree(LARGE_TREE);
  const preload = join(
    makeTree({ 'refuse.cjs': "require('node:worker_threads').Worker = function () { throw new Error('denied'); };" }),
    'refuse.cjs',
  );
  const env = { NODE_OPTIONS: `--require ${JSON.stringify(preload)}` };
  expect(saltLint([], tree, { env })).toEqual(saltLint([], tree));
});

it.runIf(process.platform === 'linux')('starts no thread under `ulimit -v`, where that could end the process', () => {
  const tree = makeTree(LARGE_TREE);
  const preload = join(
    makeTree({ 'die.cjs': "require('node:worker_threads').Worker = function () { process.exit(133); };" }),
    'die.cjs',
  );
  const command = [process.execPath, '--require', preload, COMMAND, '--no-shellcheck', '--format', 'json', '.'];
  const { status, stdout } = spawnSync('sh', ['-c', 'ulimit -v 64000000 && exec "$@"', 'sh', ...command], {
    cwd: tree,
    encoding: 'utf8',
  });
  expect({ status, stdout }).toEqual({ status: 2, stdout: saltLint(['--format', 'json'], tree).stdout });
});
