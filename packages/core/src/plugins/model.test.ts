import { expect, it } from 'vitest';
import { outline } from '../syntax/python/outline.ts';
import { findingsOf } from '../testing/rule-tester.ts';
import { loadModule } from './loader.ts';

it.each([
  ['no __virtual__', "__virtualname__ = 'other'", ['file']],
  ['True', 'def __virtual__():\n  return True', ['file']],
  ['True with a virtual name', "__virtualname__ = 'other'\ndef __virtual__():\n  return True", ['other']],
  ['a literal', "def __virtual__():\n  if a:\n    return 'other'\n  return (False, 'no')", ['other']],
  ['a test', "def __virtual__():\n  return 'other' in __salt__", ['file']],
  ['a constant', "NAME = 'other'\ndef __virtual__():\n  return NAME", ['other']],
  ['a constant as its virtual name', "N = 'other'\n__virtualname__ = N\ndef __virtual__():\n  return True", ['other']],
  ['a name after else', "def __virtual__():\n  return False if a else 'other'", ['other']],
  ['a name after and', "def __virtual__():\n  return HAS_LIB and 'other'", ['other']],
  [
    'a reason that reads like code',
    "def __virtual__():\n  if a:\n    return False, 'b and c'\n  return 'other'",
    ['other'],
  ],
  ['an imported __virtual__', "from lib import __virtual__\n__virtualname__ = 'other'", ['other']],
  ['aliases', "__virtual_aliases__ = (\n  'a',  # 'b'\n  'c',\n)", ['file', 'a', 'c']],
])('names a module with %s', (_, source, names) => {
  expect(loadModule('file', outline(source)).names).toEqual(names);
});

it('finds the functions that the loader offers', () => {
  const source =
    'from salt.modules.x import (a, _b)\nif c:\n  def d():\n    def e(): pass\nclass F:\n  def g(): pass\nh = d';
  expect([...loadModule('file', outline(source)).functions.keys()].sort()).toEqual(['a', 'd', 'h']);
});

it('renames functions by an alias table that dict() makes', () => {
  const source = "__func_alias__ = dict(list_='list', set_='set')\ndef list_(): pass\ndef set_(): pass";
  expect([...loadModule('file', outline(source)).functions.keys()]).toEqual(['list', 'set']);
});

it('allows that an imported name is a function of the module', () => {
  const { assigned } = loadModule('file', outline('from .helper import (a, b as c)\nfrom lib import d'));
  expect([...assigned]).toEqual(['a', 'c', 'd']);
});

it("shows a master's YAML to the rules, unless it is a template", () => {
  const rule = {
    id: 'test/broken',
    severity: 'error',
    document({ yaml: { error }, onFailure }, { report }) {
      if (error) report({ span: error.span, message: onFailure });
    },
  };
  const messages = (master) => findingsOf([rule], { files: { master } }).map(({ message }) => message);
  expect(messages('user: salt\nnodegroups: [\n')).toEqual(['the master gets none of its settings']);
  expect(messages('user: salt\n<% if a %>\nnodegroups: [\n')).toEqual([]);
  expect(messages('user: salt#<%= a %>\nnodegroups: [\n')).toEqual([]);
});

it('keeps what concerns a whole daemon when its first option breaks', () => {
  const rule = {
    id: 'test/both',
    severity: 'error',
    daemon({ settings }, { report, target }) {
      if (target.line === '3006') report({ span: settings.entries.get('user').key.span, message: 'option' });
    },
    daemonUpgrade({ place }, { report }) {
      report({ span: place, message: 'daemon' });
    },
  };
  const findings = findingsOf([rule], { files: { master: 'user: salt\n' }, from: '3005.1' });
  expect(findings.map(({ message }) => message)).toEqual(['option', 'daemon']);
});
