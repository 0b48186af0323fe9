import { Ajv } from 'ajv';
import { describe, expect, it } from 'vitest';
import codeNames from '../../data/curated/code-names.json' with { type: 'json' };
import states from '../../data/curated/states.json' with { type: 'json' };
import codeNamesSchema from '../../data/formats/curated-code-names.schema.json' with { type: 'json' };
import statesSchema from '../../data/formats/curated-states.schema.json' with { type: 'json' };
import { lint } from '../engine/lint.ts';
import { targetFor } from '../knowledge/target.ts';
import { parseJinja } from '../syntax/jinja/index.ts';
import { requestFor } from '../testing/rule-tester.ts';
import { releaseDecides } from './release-conditions.ts';

function seen(files, subject, pick) {
  const found = [];
  const rule = { id: 'test/spy', summary: '', severity: 'info', [subject]: (each) => found.push(pick(each)) };
  expect(lint({ ...requestFor([rule], { files }), saltVersion: '3006.8' }).failures).toEqual([]);
  return found;
}

const kindsOf = (files) =>
  Object.fromEntries(seen(files, 'template', ({ file, kind }) => [file.source.path.slice('/tree/'.length), kind]));

describe('classification', () => {
  it('tells the kinds of file apart', () => {
    expect(
      kindsOf({
        'salt/top.sls': "base:\n  '*': [web]\n",
        'salt/web/init.sls':
          "{% from tpldir ~ '/map.jinja' import web %}\nx:\n  file.managed:\n    - source: salt://{{ slspath }}/site.conf\n    - template: jinja\n",
        'salt/web/map.jinja': "{% import_yaml './defaults.yaml' as web %}",
        'salt/web/defaults.yaml': 'port: 80\n',
        'salt/web/site.conf': '{{ grains.id }}\n',
        'salt/web/playbook.yml': '{{ item }}\n',
        'salt/deploy.sls': 'x:\n  salt.state:\n    - tgt: a\n',
        'salt/start.sls': 'x:\n  local.state.apply:\n    - tgt: a\n',
        'salt/script.sls': '#!py\n',
        'pillar/mine.sls': 'mine_functions:\n  cmd.run: [id]\n',
      }),
    ).toEqual({
      'pillar/mine.sls': 'pillar',
      'salt/deploy.sls': 'orchestration',
      'salt/start.sls': 'reactor',
      'salt/top.sls': 'top',
      'salt/web/defaults.yaml': 'library',
      'salt/web/init.sls': 'state',
      'salt/web/map.jinja': 'library',
      'salt/web/site.conf': 'template',
    });
  });

  it('knows a pillar root by its content, and obeys the configuration', () => {
    const files = { 'config/top.sls': '', 'config/a.sls': 'port: 80\n', 'config/b.sls': 'port: 81\n' };
    expect(kindsOf(files)['config/a.sls']).toBe('pillar');
    expect(kindsOf({ ...files, '.salt-lint': 'kinds:\n  config/a.sls: reactor\n' })['config/a.sls']).toBe('reactor');
  });
});

describe('reading', () => {
  const idsOf = (files) => seen(files, 'stateFile', ({ sls }) => [...new Set(sls.declarations.map(({ id }) => id))]);

  it('sees every one of many branches in a few renderings', () => {
    const text = Array.from(
      { length: 60 },
      (_, n) => `{% if pillar.p${n} %}\na${n}: test.nop\n{% else %}\nb${n}: test.nop\n{% endif %}\n`,
    ).join('');
    expect(idsOf({ 'salt/a.sls': text })[0]).toHaveLength(120);
    expect(seen({ 'salt/a.sls': text }, 'document', () => 1)).toHaveLength(2);
  });

  it('goes on past files that cannot be read', () => {
    const files = {
      'salt/a.sls': '{% if %}',
      'salt/b.sls': 'a: [',
      'salt/c.sls': new Uint8Array([0, 1, 0, 0]),
      'salt/d.sls': 'd: test.nop\n',
    };
    expect(idsOf(files)).toEqual([['d']]);
  });

  it('enters imported macros, even of files that import each other', () => {
    const files = {
      'salt/a.sls': "{% from 'm.jinja' import nop %}\n{{ nop('one') }}\nz: test.nop\n",
      'salt/m.jinja': "{% from 'n.jinja' import id %}{% macro nop(name) %}{{ id(name) }}: test.nop{% endmacro %}",
      'salt/n.jinja': "{% from 'm.jinja' import nop %}{% macro id(name) %}{{ name }}-id{% endmacro %}",
    };
    expect(idsOf(files)).toEqual([['one-id', 'z']]);
  });
});

it.each([
  ["grains['saltversioninfo'] >= [3006, 1]", '3006.8', true],
  ["salt['grains.get']('saltversioninfo')[0] < 3000", '2019.2.0', true],
  ["grains.saltversion.startswith('3007')", '3006.8', false],
  ["grains.get('pythonversion')[0] == 2", '3006.8', false],
  ['grains.pythonversion[0] == 2', '2019.2.0', undefined],
  ["salt['salt_version.greater_than']('Sodium')", '3002', true],
  ["salt.pkg.version_cmp(grains.saltversion, '3005') < 0", '3006.8', false],
  ['pillar.a and grains.saltversioninfo < [3000]', '3006.8', false],
  ['pillar.a or grains.saltversioninfo < [3000]', '3006.8', undefined],
])('decides %s on %s', (condition, version, truth) => {
  const [{ value }] = parseJinja(`{{ ${condition} }}`).body;
  expect(releaseDecides(value, targetFor(version))).toBe(truth);
});

it.each([
  ['states', states, statesSchema],
  ['code names', codeNames, codeNamesSchema],
])('keeps the data on %s to its schema', (_, data, schema) => {
  const validate = new Ajv({ allErrors: true }).compile(schema);
  validate(data);
  expect(validate.errors).toBeNull();
});
