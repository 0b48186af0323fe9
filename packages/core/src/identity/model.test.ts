import { expect, it } from 'vitest';
import { lint } from '../engine/lint.ts';
import { requestFor } from '../testing/index.ts';

const reportsBrokenYaml = {
  id: 'test/broken',
  summary: 'A test',
  severity: 'error',
  document({ yaml: { error } }, { report }) {
    if (error) report({ span: error.span, message: 'broken' });
  },
};
const check = (files) => lint({ ...requestFor([reportsBrokenYaml], { files }), saltVersion: '3006' });

it("reads a minion's file, its folder and its includes", () => {
  const files = { minion: 'include: extra.yml\n', 'extra.yml': '', 'minion.d/a.conf': '', 'minion.d/b.txt': '' };
  expect(check(files).filesChecked).toEqual(['/tree/extra.yml', '/tree/minion', '/tree/minion.d/a.conf']);
});

it('passes over what is merely called minion', () => {
  const files = {
    'log/minion': '2024-01-01 [ERROR] master: down\n',
    'bin/minion': '#!/bin/sh\nmaster: x\n',
    'game/minion': 'hp: [\n',
  };
  expect(check(files).filesChecked).toEqual([]);
});

it('has the syntax checked of a plain file, but not of a template', () => {
  const texts = ['master: [\n', 'master: m\n<% if x %>\n', 'master: m\n{% if x %}\n', 'master: m\n${EXTRA}\n'];
  expect(texts.map((minion) => check({ minion }).findings.length)).toEqual([1, 0, 0, 0]);
});
