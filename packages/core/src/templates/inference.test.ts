import { expect, it } from 'vitest';
import { defineRule } from '../engine/rule.ts';
import { findingsOf } from '../testing/index.ts';
import { forEachTemplate } from './reading.ts';
import { kindsOf } from './shape.ts';

/** One word for each `{{ }}` of app.sls. */
function describePrints(describe, text, others = {}) {
  const words = [];
  const rule = defineRule({
    id: 'test/prints',
    summary: 'Lists what is printed',
    severity: 'info',
    ...forEachTemplate((template) => {
      if (template.file.source.path.endsWith('/app.sls')) words.push(...Array.from(template.prints(), describe));
    }),
  });
  findingsOf([rule], { files: { 'salt/app.sls': text, ...others } });
  return words;
}

const kinds = (text, others) => describePrints(({ shape }) => kindsOf(shape).join('|'), text, others);
const positions = (text) => describePrints(({ placement }) => placement?.position, text);

it.each([
  ["{% set a = 1 %}{% if x %}{% set a = ['b'] %}{% endif %}{{ a }}", 'number|list'],
  ['{% set a = 1 %}{% for x in y %}{% set a = [] %}{% endfor %}{{ a }}', 'number'],
  ["{% set a = {'b': {}} %}{% for x in y %}{% do a.b.update(c=[x]) %}{% endfor %}{{ a.b.c }}", 'list'],
  ["{% set ns = namespace(a=1) %}{% set ns.a = 'b' %}{{ ns.a }}", 'text'],
  ["{% for k, v in {'a': [1]}.items() %}{{ v }}{% endfor %}", 'list'],
  ['{% load_yaml as a %}\nb: [c]\n{% endload %}{{ a.b }}', 'list'],
  ["{% set a = {'b': 1} %}{% do salt['defaults.merge'](a, {'b': []}) %}{{ a.b }}", 'list'],
  ["{{ salt.grains.get('ip4_interfaces:' ~ name) }}", 'list'],
  ["{{ [{'a': [1]}] | map(attribute='a') | first }}", 'list'],
  ['{% if a is mapping %}{{ a }}{% endif %}', 'unknown|mapping'],
])('infers %s', (text, expected) => {
  expect(kinds(text)).toEqual([expected]);
});

it.each([
  ['{{ a }}:\n  - {{ b }} # note\n  - c: &d {{ e }}\n', ['key', 'value', 'value']],
  ['a: {{ b }}:{{ c }}\n', ['text', 'text']],
  ["a: 'it''s {{ b }}'\nc: it's {{ d }}\ne: {{ f }}\n", ['quoted', 'text', 'value']],
  ['- a: >-\n    b: {{ c }}\n\n    {{ d }}\n  e: {{ f }}\n', ['block', 'block', 'value']],
  ['a: {% if b %}{{ c }}{% else %}{{ d }}{% endif %}/e\n', ['text', 'text']],
  ['a: { b: {{ c }}, d: [{{ e }}] }\nf:\n  {{ g }}\n', ['value', 'value', 'value']],
])('places the outputs of %j', (text, expected) => {
  expect(positions(text)).toEqual(expected);
});

it('survives imports in a circle', () => {
  const others = {
    'salt/a.jinja': "{% from 'b.jinja' import b %}{% set a = [b] %}",
    'salt/b.jinja': "{% from 'a.jinja' import a %}{% set b = a %}",
  };
  expect(kinds("{% from 'a.jinja' import a %}a: {{ a }}", others)).toEqual(['list']);
});

it('bounds macros that call themselves', () => {
  const prints = kinds(`{% macro m(a) %}${'{{ m(a) }}\n'.repeat(40)}{% endmacro %}{{ m([]) }}`);
  expect(prints.length).toBeLessThan(50_000);
});

it('joins many branches and shared values without multiplying them', () => {
  const step = "{% if x %}{% set a = {'l': a, 'r': a} %}{% else %}{% set a = {'l': a, 'm': [a]} %}{% endif %}\n";
  expect(kinds(`{% set a = {} %}${step.repeat(60)}a: {{ a }}`)).toEqual(['mapping']);
});
