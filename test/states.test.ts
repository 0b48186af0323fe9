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

const lint = (files) => summary(saltLintJson(['--salt-version', '3006.9'], makeTree(files)));
const renderer = (load) =>
  `def render(source, saltenv='', sls='', **kwargs):\n    if not isinstance(source, str):\n        source = source.read()\n    data = ${load}\n    return _states(data)\n`;
const MANIFESTS = {
  'salt/top.sls': "base:\n  '*': [good, twice, broken]\n",
  'salt/good.sls':
    "#!jinja | kube\n{% for name in ['a', 'b'] %}\n---\nkind: Pod\nspec:\n  pkg.nonsense: [{{ name }}]\n{% endfor %}\n",
  'salt/twice.sls': '#!kube\r\nkind: Pod\r\n---\r\nkind: Job\r\nkind: Pod\r\n',
  'salt/broken.sls': '#!jinja|kube\nname: {{ pillar.name }}\n---\nkind: Pod\nspec: a: b\n',
};

it('checks the YAML documents that a custom renderer loads, without taking them for states', () => {
  const files = {
    ...MANIFESTS,
    'salt/_renderers/kube.py': renderer('yaml.load_all(source, Loader=SaltYamlSafeLoader)'),
  };
  expect(lint(files)).toEqual(['yaml/syntax-error salt/broken.sls:5', 'yaml/duplicate-key salt/twice.sls:5']);
});

it.each(['yaml.safe_load_all(source.replace("@", ""))', 'yaml.load_all(source, Loader=Mine)', 'parse(source)'])(
  'says that it did not check what a renderer reads with %s',
  (load) => {
    expect(lint({ ...MANIFESTS, 'salt/_renderers/kube.py': renderer(load) })).toEqual(
      ['broken', 'good', 'twice'].map((name) => `file/not-checked salt/${name}.sls:1`),
    );
  },
);

it.each([
  [
    'jinja_sls_env:\n  trim_blocks: true\n',
    'a:\n  pkg.installed:\n    - name: {% if pillar.a %}\nb{% else %}\nc{% endif %}',
    [],
  ],
  ['jinja_lstrip_blocks: true\r\n', 'a: pkg.installed\r\n    {% if pillar.b %}b: pkg.installed{% endif %}\r\n', []],
  [
    "jinja_sls_env:\n  line_statement_prefix: '%'\n",
    '% for name in pillar.names\n{{ name }}: pkg.installed\n% endfor\n',
    ['file/not-checked salt/a.sls:1'],
  ],
  [
    "jinja_sls_env:\n  variable_start_string: '${'\n",
    "a:\n  cmd.run:\n    - name: echo '{{ .Id }}'\n",
    ['file/not-checked salt/a.sls:1'],
  ],
  ['renderer: mako | yaml\n', '% if x:\na: pkg.installed\n% endif\n', ['file/not-checked salt/a.sls:1']],
])('follows a master that has %j', (master, state, expected) => {
  const files = { 'salt/top.sls': '#!yaml\nbase: {"*": [a]}\n', 'salt/a.sls': state };
  expect(saltLintJson(['--salt-version', '3006.9'], makeTree(files)).findings[0]?.message).toMatch(
    /(?:Invalid|not valid) YAML|Rendering fails|Invalid Jinja/,
  );
  expect(lint({ ...files, 'etc/master.d/render.conf': master })).toEqual(expected);
});

it('places findings exactly when blocks are trimmed', () => {
  expect(
    lint({
      'etc/master': 'jinja_sls_env: {trim_blocks: true, lstrip_blocks: true}\n',
      'salt/a.sls': 'a: pkg.installed\n  {% if pillar.b %}\nb: pkg.install\n  {% endif %}\n',
    }),
  ).toEqual(['state/unknown-function salt/a.sls:3']);
});

it('takes roots and what they hold from the configuration', () => {
  const files = {
    'salt/top.sls': "base:\n  '*': [web]\n",
    'salt/web.sls': 'web: pkg.installed\n',
    'data/packages.sls': 'policy:\n  pkg.installed: yes please\n',
  };
  expect(lint(files)).toEqual(['state/malformed-declaration data/packages.sls:2']);
  expect(lint({ ...files, 'etc/master': 'pillar_roots:\n  base:\n    - /srv/data\n' })).toEqual([]);
});

it('allows for the roots that the configuration lists and the project lacks', () => {
  const files = { 'salt/top.sls': "base:\n  '*': [web, web.extra]\n", 'salt/web/init.sls': 'web: pkg.installed\n' };
  expect(lint(files)).toEqual(['state/missing-include salt/top.sls:2']);
  expect(lint({ ...files, 'etc/master': 'file_roots:\n  base: [/srv/salt, /srv/site]\n' })).toEqual([]);
});

it('sees the pillar beside the states where no repository marks the project', () => {
  const tree = makeTree({
    'salt/top.sls': "base:\n  '*': [a]\n",
    'salt/a.sls': 'a:\n  pkg.installed:\n    - pkgs: {{ pillar.names }}\n',
    'pillar/names.sls': 'names: [a, null]\n',
  });
  const whole = summary(saltLintJson([], tree));
  expect(whole).toEqual(['template/printed-none salt/a.sls:3']);
  expect(summary(saltLintJson(['salt'], tree))).toEqual(whole);
});

it("takes Jinja's options from a file's #jinja2: line", () => {
  const check = (text: string) =>
    summary(
      saltLintJson(
        ['--salt-version', '3008.3'],
        makeTree({ 'salt/top.sls': "base:\n  '*': [a]\n", 'salt/a.sls': text }),
      ),
    );
  const command = "a:\n  cmd.run:\n    - name: docker ps --format '{{ .Names }}'\n";
  expect(check(command)).toEqual(['jinja/syntax-error salt/a.sls:3']);
  expect(check(`#jinja2: {"variable_start_string": "[[", "variable_end_string": "]]"}\n${command}`)).toEqual([
    'file/not-checked salt/a.sls:1',
  ]);
  const joined = 'a: {% if true %}\ntest.nop{% endif %}\n';
  expect(check(joined)).not.toEqual([]);
  expect(check(`#jinja2: {"trim_blocks": true}\n${joined}`)).toEqual([]);
});

it('suggests the very mode that was written', () => {
  const { findings } = saltLintJson([], makeTree({ 'a.sls': '/etc/key:\n  file.managed:\n    - mode: 600\n' }));
  expect(findings.map(({ help }) => help)).toEqual(["write it as '0600'", "write it as '0600'"]);
});
