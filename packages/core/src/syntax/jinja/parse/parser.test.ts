import { describe, expect, it } from 'vitest';
import { firstJinjaTag, parseJinja } from '../index.ts';
import { descendants } from '../walk.ts';

const slice = (text, range) => text.slice(range.start, range.end);

/** The expression with brackets around each compound part, cut from the source by the ranges of the nodes. */
function grouped(source) {
  const text = `{{ ${source} }}`;
  const { body, errors } = parseJinja(text);
  expect(errors).toEqual([]);
  const nodes = [...descendants([body[0].value])].filter(({ kind }) => kind !== 'name' && kind !== 'constant');
  const marks = (edge, offset, mark) => mark.repeat(nodes.filter((node) => node[edge] === offset).length);
  return [...text]
    .map((character, offset) => marks('end', offset, '>') + marks('start', offset, '<') + character)
    .join('')
    .slice(3, -3);
}

describe('expressions', () => {
  it.each([
    ['a or b and not c', '<a or <b and <not c>>>'],
    ['a + b ~ c * d', '<a + <b ~ <c * d>>>'],
    ['a ** b ** c', '<<a ** b> ** c>'],
    ['-a ** b', '<<-a> ** b>'],
    ['-a | abs', '<<-a> | abs>'],
    ['a + b | f(1) | g', '<a + <<b | f(1)> | g>>'],
    ['(a + b) * c', '<(<a + b>) * c>'],
    ['a not in b == c', '<a not in b == c>'],
    ['a if b else c if d', '<a if b else <c if d>>'],
    ['a is divisibleby b.c and d', '<<a is divisibleby <b.c>> and d>'],
    ['a is not none', '<<a is not none>>'],
    ['a.0.1[b:, ::2]', '<<<a.0>.1>[<<b:>, <::2>>]>'],
    ['f(a, k=b, *c, **d,)', '<f(a, k=b, *c, **d,)>'],
    ['{1: {2: (3,)}}', '<{1: <{2: <(3,)>}>}>'],
    ['a, b', '<a, b>'],
  ])('groups %s', (source, expected) => {
    expect(grouped(source)).toBe(expected);
  });

  it.each([
    ['1_000', 1000n],
    ['0x1F', 31n],
    ['0o17', 15n],
    ['1e3', 1000],
    ['None', null],
    [`'a' "}}"`, 'a}}'],
    [String.raw`'\x41\101\u00e9\n\d\''`, "AAé\n\\d'"],
    ["'a\r\nb'", 'a\nb'],
  ])('reads the constant %s', (source, value) => {
    expect(parseJinja(`{{ ${source} }}`).body[0].value).toMatchObject({ kind: 'constant', value });
  });
});

describe('statements', () => {
  it.each([
    [
      '{% if a: %}1{% elif b %}2{% else %}3{% endif %}',
      { kind: 'if', branches: [{}, {}], otherwise: [{ value: '3' }] },
    ],
    ['{% for a, (b, c) in d if e recursive %}{% break %}{% else %}x{% endfor %}', { kind: 'for', recursive: true }],
    ['{% set ns.a, b = 1, 2 %}', { kind: 'set', target: { items: [{ kind: 'namespace-attribute' }, { name: 'b' }] } }],
    ['{% set a | indent(width=2) %}x{% endset %}', { kind: 'set-block', filters: [{ name: { name: 'indent' } }] }],
    ['{% with a = 1, b = 2 %}{% endwith %}', { kind: 'with', bindings: [{}, {}] }],
    ['{% macro m(a, b=1) %}{% endmacro %}', { kind: 'macro', parameters: [{}, { fallback: { value: 1n } }] }],
    ['{% call(a) m() %}{% endcall %}', { kind: 'call-block', parameters: [{}] }],
    ['{% filter upper | trim %}{% endfilter %}', { kind: 'filter-block', filters: [{}, {}] }],
    ['{% block a scoped %}{% endblock a %}', { kind: 'block', scoped: true }],
    ['{% autoescape true %}{% endautoescape %}', { kind: 'autoescape' }],
    ['{% include "a" ignore missing without context %}', { kind: 'include', ignoreMissing: true, withContext: false }],
    ['{% from "a" import b as c, d with context %}', { kind: 'from-import', names: [{}, {}], withContext: true }],
    ['{% import_yaml "a" as b %}', { kind: 'import', format: 'yaml', target: { name: 'b' } }],
    ['{% load_json as a %}1{% endload %}', { kind: 'load', format: 'json' }],
    ['{% profile as "a" %}{% endprofile %}', { kind: 'profile' }],
    ['{% do a.append(1) %}', { kind: 'do' }],
    ['{% extends "a" %}', { kind: 'extends' }],
    ['{# {{ #}', { kind: 'comment' }],
  ])('reads %s', (text, expected) => {
    expect(parseJinja(text)).toMatchObject({ body: [{ ...expected, start: 0, end: text.length }], errors: [] });
  });

  it.each([
    ['a \r\n {{- b -}} \r\n c', ['a', 'c']],
    ['a {%+ do b +%} c', ['a ', ' c']],
    ['a {#- b -#} c {#-#} d', ['a', 'c', ' d']],
    ['a {%- raw -%} {{ b {%- endraw %} c', ['a', '{{ b', ' c']],
    ['😀{{ a }}\r\n', ['😀', '\r\n']],
  ])('finds the text of %j', (text, expected) => {
    const texts = parseJinja(text).body.filter(({ kind }) => kind === 'text');
    expect(texts.map(({ value }) => value)).toEqual(expected);
    expect(texts.map((node) => slice(text, node))).toEqual(expected);
  });
});

describe('errors', () => {
  it.each([
    ['{{ a + }}', '}}', 'expected an expression, but found the end of the tag'],
    ['{{ f(a }}', '(', 'this "(" is never closed'],
    ['{{ a) }}', ')', 'this ")" closes nothing'],
    ['{{ "a }}', '"', 'this string is never closed'],
    ['{{ a && b }}', '&', 'this character cannot appear in a tag'],
    ['{{ a }\nb: 1', '{{', 'this tag is never closed with "}}"'],
    ['{# a', '{#', 'this comment is never closed with "#}"'],
    ['{% raw %}a', '{% raw %}', 'this "raw" is never closed with "endraw"'],
    ['{% if a %}b', '{% if a %}', 'this "if" is never closed with "endif"'],
    ['{% for a in b %}{% if c %}{% endfor %}', '{% if c %}', 'this "if" is never closed with "endif"'],
    ['{% endfor %}', 'endfor', '"endfor" belongs to no open block'],
    ['{% elseif a %}', 'elseif', '"elseif" is not a tag that Jinja or Salt knows'],
    ['{% if {{ a }} %}{% endif %}', '{{', '"{{" cannot be used inside a tag; write the expression without it'],
    ['{% for a b %}{% endfor %}', 'b', 'expected "in", but found a name'],
    ['{% set a 1 %}', '1', 'expected the end of the tag, but found a number'],
    ['{% set true = 1 %}', 'true', '"true" cannot be assigned to'],
    ['{{ f(a=1, b) }}', 'b', 'this argument cannot follow a named argument'],
    [
      '{% for a in b %}{% macro m() %}{% break %}{% endmacro %}{% endfor %}',
      '{% break %}',
      '"break" is outside any loop',
    ],
    ['{% for loop in b %}{% endfor %}', 'loop', '"loop" cannot be assigned to in a loop'],
    [
      String.raw`{{ 'C:\Users' }}`,
      String.raw`'C:\Users'`,
      'this string has a malformed escape; write a literal backslash as two',
    ],
  ])('reports %j once', (text, place, message) => {
    expect(parseJinja(text).errors.map((error) => [slice(text, error), error.message])).toEqual([[place, message]]);
  });

  it('resumes after a broken tag', () => {
    const { body, errors } = parseJinja('{{ a( }}1{% if ? %}2{% endif %}{{ b }}');
    expect(errors).toHaveLength(2);
    expect(body.map(({ kind }) => kind)).toEqual(['output', 'text', 'if', 'output']);
  });

  it.each([
    '{{ a "hunter2" }}',
    '{{ a\npassword: hunter2\n}}',
    'password: x{%hunter2',
    '{{ a hunter2 }}',
    '{% "hunter2" %}',
  ])('quotes nothing of %j', (text) => {
    const { errors } = parseJinja(text);
    expect(errors).not.toEqual([]);
    expect(JSON.stringify(errors)).not.toContain('hunter2');
  });

  it.each([
    ['brackets', `{{ ${'['.repeat(9999)}${']'.repeat(9999)} }}`],
    ['signs', `{{ ${'- '.repeat(9999)}1 }}`],
    ['chains', `{{ a${'.b'.repeat(9999)} }}`],
    ['targets', `{% set ${'('.repeat(9999)}a${')'.repeat(9999)} = 1 %}`],
    ['blocks', '{% if a %}'.repeat(9999)],
  ])('limits the nesting of %s', (_, text) => {
    expect(parseJinja(text).errors).toMatchObject([{ message: expect.stringContaining('nested too deeply') }]);
  });
});

describe('firstJinjaTag', () => {
  it.each([
    ['a: {b: 1}', undefined],
    ['a: {{ b }} {{ c }}', { start: 3, end: 10 }],
    ['{#- a -#}', { start: 0, end: 9 }],
    ['a {% b', { start: 2, end: 4 }],
  ])('looks at %j', (text, expected) => {
    expect(firstJinjaTag(text)).toEqual(expected);
  });
});
