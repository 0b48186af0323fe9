import { join } from 'node:path';
import { expect, it } from 'vitest';
import { makeTree, ROOT, saltLintJson } from './support/command.ts';

const EXAMPLE = join(ROOT, 'examples', 'states');
const summary = ({ findings }) => findings.map(({ rule, file, line }) => `${rule} ${file}:${line}`);

it('passes the example on the release that it was written for', () => {
  expect(saltLintJson(['--salt-version', '3006.9'], EXAMPLE)).toMatchObject({ status: 0, findings: [] });
});

it('finds what 3008 does to the example, and leaves its guarded state alone', () => {
  expect(summary(saltLintJson(['upgrade', '--from', '3006.9', '--to', '3008.2', '.'], EXAMPLE))).toEqual([
    'state/unavailable-module salt/web/init.sls:11',
    'state/known-regression salt/web/init.sls:17',
  ]);
});

it('reports one finding for each broken file, and checks the rest', () => {
  const tree = makeTree({
    'salt/top.sls': "base:\n  '*': [a, b, c]\n",
    'salt/a.sls': '{% if %}\n',
    'salt/b.sls': 'b:\n\tpkg.installed\n',
    'salt/c.sls': 'c:\n  pkg.install:\n    - require:\n      - pkg: b\n',
  });
  expect(summary(saltLintJson(['--salt-version', '3006.9'], tree))).toEqual([
    'jinja/syntax-error salt/a.sls:1',
    'yaml/syntax-error salt/b.sls:2',
    'state/unknown-function salt/c.sls:2',
  ]);
});

it('reads the tree around a named file, and reports on that file alone', () => {
  const tree = makeTree({
    'salt/top.sls': "base:\n  '*': [web, db]\n",
    'salt/db.sls': 'db: pkg.installed\nother: pkg.install\n',
    'salt/web/init.sls': 'web:\n  cmd.run:\n    - require:\n      - pkg: db\n      - pkg: cache\n',
  });
  expect(summary(saltLintJson(['--salt-version', '3006.9', 'salt/web/init.sls'], tree))).toEqual([
    'state/missing-requisite salt/web/init.sls:5',
  ]);
});
