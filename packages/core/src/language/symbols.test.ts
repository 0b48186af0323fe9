import { expect, it } from 'vitest';
import { Workspace } from '../workspace/workspace.ts';
import { documentSymbols, workspaceSymbols } from './symbols.ts';
import { askAtCursor, requestOver, ROOT, shown } from './test-editor.ts';

const lines = (symbols, indent = '') =>
  symbols.flatMap(({ name, sort, detail, children }) => [
    `${indent}${sort} ${name}${detail ? ` (${detail})` : ''}`,
    ...lines(children, `${indent}  `),
  ]);
const outline = (path, text) =>
  askAtCursor({ [path]: `§${text}` }, (request, file) => lines(documentSymbols(request, file)));

it('outlines states in every branch and macro of a broken file', () => {
  const text = `include:\n  - a\n{% load_yaml as data %}\nhidden: 1\n{% endload %}\n{% macro site(name) %}\n{{ name }}-conf:\n  file:\n    - managed\n{% endmacro %}\n{% if x %}\n"né":\n  pkg.installed: [\n{% else %}\nb: test.nop\n{% endif %}\n`;
  expect(outline('salt/a.sls', text)).toEqual([
    'module include',
    '  sls a',
    'macro site (site(name))',
    '  state {{ name }}-conf (file.managed)',
    '    function file.managed',
    'state né (pkg.installed)',
    '  function pkg.installed',
    'state b (test.nop)',
    '  function test.nop',
  ]);
});

it('outlines cloud files, top files and pillars without their values', () => {
  expect(outline('cloud.providers', 'aws:\n  driver: ec2\n  key: hunter2\n')).toEqual([
    'provider aws (ec2)',
    '  option driver',
    '  option key',
  ]);
  expect(outline('cloud.maps.d/a.map', 'web:\n  - a\n  - b:\n      size: 1\n')).toEqual([
    'module web',
    '  vm a',
    '  vm b',
    '    option size',
  ]);
  expect(outline('salt/top.sls', "base:\n  'G@a:b':\n    - match: compound\n    - web\n")).toEqual([
    'module base',
    '  option G@a:b',
    '    sls web',
  ]);
  expect(outline('pillar/a.sls', 'db:\n  password:\n    - hunter2\n')).toEqual(['option db', '  option password']);
});

it('searches the whole project, closest match first', () => {
  const request = requestOver({
    'cloud.profiles': 'web:\n  provider: aws\n',
    'cloud.maps.d/a.map': 'web:\n  - web1\n',
    'salt/a.sls': 'write-the-db:\n  pkg.installed\nother:\n  pkg.installed\n',
    'salt/lib.jinja': '{% macro my_web() %}{% endmacro %}',
    'pillar/a.sls': 'web: 1\n',
  });
  expect(workspaceSymbols(request, 'WEB').map(({ nameSpan }) => shown(nameSpan))).toEqual([
    'cloud.profiles:1 web',
    'cloud.maps.d/a.map:2 web1',
    'salt/lib.jinja:1 my_web',
    'salt/a.sls:1 write-the-db',
  ]);
});

it('finds what an edit has changed, although it keeps the symbols of each file', () => {
  const request = requestOver({ 'salt/a.sls': 'old:\n  pkg.installed\n' });
  let text = 'old:\n  pkg.installed\n';
  const fileSystem = { ...request.fileSystem, read: () => new TextEncoder().encode(text) };
  const workspace = new Workspace(fileSystem);
  const names = () => workspaceSymbols({ ...request, fileSystem, workspace }, '').map(({ name }) => name);
  expect(names()).toEqual(['old']);
  text = text.replace('old', 'new');
  workspace.forget(`${ROOT}/salt/a.sls`);
  expect(names()).toEqual(['new']);
});
