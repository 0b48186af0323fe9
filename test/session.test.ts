import { rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { lint, Session } from '@salt-lint/core';
import { rules } from '@salt-lint/rules';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { nodeFileSystem } from '../packages/cli/src/file-system.ts';
import { makeTree } from './support/command.ts';

const state = (id, extra = '') => `${id}:\n  pkg.installed:\n    - name: x\n${extra}`;
const macro = (body) => `{% macro args() -%}\n${body}\n{%- endmacro %}\n`;

/** For each file, texts that change what is found in other files. Undefined takes the file away. */
const TEXTS = {
  '.salt-lint': ['', 'salt_version: 3008\n', 'exclude_paths: [b.sls]\n', 'kinds:\n  b.sls: pillar\n'],
  master: [
    undefined,
    'renderer: yaml\n',
    'jinja_sls_env:\n  trim_blocks: True\n',
    'allow_undefined: True\n',
    'pillar_roots:\n  base: [/srv/more]\n',
  ],
  'salt/top.sls': ["base:\n  '*': [a, b]\n", "base:\n  '*': [a]\n", undefined],
  'salt/a.sls': [
    `include: [b]\n${state('a', '    - require:\n      - pkg: b\n')}`,
    `{% from "lib.jinja" import args %}\n${state('a', '    {{ args() }}\n')}`,
    state('b', '    - version: {{ nowhere }}\n    - pkgs: {{ pillar.names }}\n'),
    '{% include "b.sls" %}\n',
    'a:\n  own.thing: []\n  file.managed:\n    - source: salt://t.conf\n    - template: jinja\n',
  ],
  'salt/b.sls': [
    state('b'),
    state('c', '    - version: {{ nowhere }}\n'),
    state('b', '    - require:\n      - pkg: a\n'),
    '#!jinja|own\na: 1\na: 2\n',
    undefined,
  ],
  'salt/lib.jinja': [
    macro('- refresh: True'),
    macro('- refersh: True'),
    '{% from "inner.jinja" import args as inner %}' + macro('{{ inner() }}'),
    undefined,
  ],
  'salt/inner.jinja': [macro('- refresh: True'), macro('- a: b: c')],
  'salt/t.conf': ['{{ a }}\n', '{% if %}\n'],
  'salt/_states/own.py': [undefined, 'def thing(name):\n    pass\n', 'def other(name):\n    pass\n'],
  'salt/_renderers/own.py': [
    undefined,
    'import salt.utils.yaml\ndef render(text, **kw):\n    return salt.utils.yaml.safe_load(text)\n',
  ],
  'pillar/p.sls': ['names: one\n', 'names: ["a\\nb", null]\n'],
  'more/c.sls': ['a: 1\n', 'a:\n  pkg.instaled: []\nb: pkg.installed\n'],
  'cloud.providers': ['aws:\n  driver: ec2\n', 'other:\n  driver: ec2\n'],
  'cloud.profiles': ['web:\n  provider: aws\n'],
};

const findingsOf = (files, root, path = root) =>
  lint({ ...files, rules, cwd: root, paths: [path] }).findings.map(
    ({ rule, severity, span, message }) => `${span.file.path}:${span.start} ${severity} ${rule} ${message}`,
  );

it('finds after any edits what a fresh run finds', () => {
  const edit = fc
    .constantFrom(...Object.keys(TEXTS))
    .chain((path) => fc.tuple(fc.constant(path), fc.constantFrom(...TEXTS[path])));
  const rulesSeen = new Set();
  fc.assert(
    fc.property(fc.array(edit, { minLength: 25, maxLength: 25 }), (edits) => {
      const first = Object.entries(TEXTS).flatMap(([path, [text]]) => (text === undefined ? [] : [[path, text]]));
      const root = makeTree({ ...Object.fromEntries(first), 'salt/_states/.keep': '', 'salt/_renderers/.keep': '' });
      const session = new Session(nodeFileSystem);
      for (const [path, text] of edits) {
        if (text === undefined) rmSync(`${root}/${path}`, { force: true });
        else writeFileSync(`${root}/${path}`, text);
        session.changedOnDisk(`${root}/${path}`);
        const found = findingsOf(session.files, root);
        expect(found).toEqual(findingsOf({ fileSystem: nodeFileSystem }, root));
        for (const each of found) rulesSeen.add(each.split(' ')[2]);
      }
    }),
    { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 12), endOnFailure: true },
  );
  expect(rulesSeen.size).toBeGreaterThan(10);
});

it('sees unsaved text, also of a file that does not exist, until it is taken back', () => {
  const root = makeTree({ '.salt-lint': '', 'top.sls': "base:\n  '*': [a]\n", 'a.sls': 'include: [.b]\n' });
  const session = new Session(nodeFileSystem);
  const inA = () => findingsOf(session.files, root, `${root}/a.sls`).length;
  expect(inA()).toBe(1);
  session.setText(`${root}/b.sls`, state('b'));
  expect(inA()).toBe(0);
  session.setText(`${root}/b.sls`, undefined);
  expect(inA()).toBe(1);
});

it('sees a change to a file that it read through a link', () => {
  const root = makeTree({ '.salt-lint': '', 'kept/a.txt': state('a'), 'salt/top.sls': '' });
  symlinkSync(`${root}/kept/a.txt`, `${root}/salt/a.sls`);
  const session = new Session(nodeFileSystem);
  expect(findingsOf(session.files, root)).toEqual([]);
  writeFileSync(`${root}/kept/a.txt`, 'a:\n  pkg.instaled: []\n');
  session.changedOnDisk(`${root}/kept/a.txt`);
  expect(findingsOf(session.files, root)).toEqual([expect.stringContaining('state/unknown-function')]);
});
