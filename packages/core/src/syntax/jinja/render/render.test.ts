import { describe, expect, it } from 'vitest';
import { renderJinja, UNKNOWN_TEXT } from '../index.ts';

const MAP = { globals: ['grains', 'a', 'b', 'c'], saltFunctions: false };

/** Each rendering, with `?` for an unknown value and `^` for a gap. */
function sketches(template, environment = MAP) {
  const { renderings, problems } = renderJinja(template, environment);
  expect(problems).toEqual([]);
  return renderings.map(({ text, gaps }) =>
    gaps
      .reduceRight((marked, gap) => `${marked.slice(0, gap)}^${marked.slice(gap)}`, text)
      .replaceAll(UNKNOWN_TEXT, '?'),
  );
}

function problems(template, environment = MAP) {
  return renderJinja(template, environment).problems.map(({ kind, start, end, certain }) => [
    kind,
    template.slice(start, end),
    certain,
  ]);
}

describe('unknown values', () => {
  it.each([
    ['x: {{ grains.id }}', 'x: ?'],
    ['x: {{ ("web-" ~ a + ".lan") | upper }}', 'x: WEB-?.LAN'],
    ['x: {{ "%s-%02d" % (a, 7) }} {{ "{}-{}".format(1, a) }}', 'x: ?-07 1-?'],
    ['x: {{ ("web-" ~ a) | length }} {{ 1 | no_such_filter }} {{ 1 if a else 2 }} {{ a | default(1) }}', 'x: ? ? ? ?'],
    ['x: {{ [a, 2][1] }} {{ {"k": a} | length }} {{ [a] }}', 'x: 2 1 ?'],
    ['x: {{ "<" + ([1] | json) }} {{ {}.iteritems() }}', 'x: ? ?'],
    ['{% if "web" ~ a %}x{% endif %}', 'x'],
    ['{% from "m" import f %}{% import_yaml "d" as d %}x: {{ f(d.k) }}', 'x: ?'],
    ['x:\n  {{ a | yaml }}\ny: 1\n', 'x:\n  ^\ny: 1\n'],
    ['x:\r\n  {% if true %}{{ a }}{% endif %}\r\n', 'x:\r\n  ^\r\n'],
    ['x:\n  {{- a() }}\n', 'x:^\n'],
    ['x: web\n  {{- a }}\n', 'x: web?^\n'],
    ['{% macro m() %}{{ a }}{% endmacro %}x: {{ m() }}', 'x: ?'],
    ['x\n{% include "y" %}\nz', 'x\n^\nz'],
    ['{% for k, v in a.items() %}{{ k }}: {{ loop.index }}\n{% endfor %}z', '^?: ?\n^z'],
  ])('renders %j', (template, expected) => {
    expect(sketches(template)).toEqual([expected]);
  });

  it.each([
    ['an unknown call', '{% do a(l) %}'],
    ['an unknown call on what holds it', '{% do a({"k": (l,)}) %}'],
    ['an unknown loop', '{% for x in a %}{% do l.append(x) %}{% endfor %}'],
    ['an alias in an unknown loop', '{% for x in a %}{% set m = l %}{% do m.append(x) %}{% endfor %}'],
    ['an unknown condition', '{% do a and l.append(2) %}'],
    ['an unknown key', '{% do {"k": l}[a].append(2) %}'],
    ['unknown items', '{% do l.extend(a) %}'],
    ['an include', '{% set _ %}{% include "x" %}{% endset %}'],
  ])('forgets a list that may be changed through %s', (_, change) => {
    expect(sketches(`{% set l = [1] %}${change}={{ l | length }}`)[0]).toMatch(/=\?$/);
  });

  it('keeps what an unknown loop only reads', () => {
    const template =
      '{% set ns = namespace(n=0, k=5) %}{% for x in a %}-{{ ns.n }}{% set ns.n = ns.k %}{% endfor %}{{ ns.k }}{{ ns.n }}';
    expect(sketches(template)).toEqual(['^-?^5?']);
  });

  it('takes any free name for given when told to', () => {
    expect(sketches('x: {{ anything }}{{ salt["x.y"]() }}', { globals: 'any', saltFunctions: true })).toEqual([
      'x: ??',
    ]);
  });
});

describe('guesses', () => {
  it.each([
    ['{% if a %}1{% endif %}', ['^1^', '^']],
    ['{% if a.k %}1{% endif %}{% if not a["k"] %}2{% endif %}', ['^1^', '^2^']],
    ['{% set x = a.get("k") == 1 %}{% if x %}1{% endif %}{% if a.get("k") != 1 %}2{% endif %}', ['^1^', '^2^']],
    ['{% if a == "x" %}1{% endif %}{% if a == "y" %}2{% endif %}', ['^1^', '^2^']],
    ['{% if a %}1{% elif b %}2{% else %}3{% endif %}', ['^1^', '^2^', '^3^']],
    ['{% if a %}{% if b %}1{% else %}2{% endif %}{% else %}3{% endif %}', ['^1^', '^3^', '^2^']],
    ['{% if a and b %}1{% endif %}{% if not a %}2{% endif %}', ['^1^', '^2^', '^']],
    ['{% if a %}{% set x = 1 %}{% endif %}={{ x if a else 0 }}', ['^=1', '^=0']],
    ['{% for x in a %}1{% else %}2{% endfor %}', ['^1^', '^2^']],
    ['{% for x in [1] if a %}{{ x }}{% endfor %}', ['^1^', '^']],
    ['{% macro m() %}<{% if a %}1{% endif %}>{% endmacro %}{{ m() }}', ['<^1^>', '<^>']],
  ])('covers %s', (template, expected) => {
    expect(sketches(template)).toEqual(expected);
  });

  it('covers independent conditions in two renderings, and never gives more than eight', () => {
    const numbers = Array.from({ length: 20 }, (_, index) => index);
    expect(sketches(numbers.map((n) => `{% if a[${n}] %}x{% else %}y{% endif %}`).join(''))).toHaveLength(2);
    expect(sketches(`{% if b %}${numbers.map((n) => `{% elif a[${n}] %}${n}`).join('')}{% endif %}`)).toHaveLength(8);
  });
});

describe('problems', () => {
  it.each([
    ['{{ nope }}', 'undefined', 'nope'],
    ['{% if nope.x %}{% endif %}', 'undefined', 'nope'],
    ['{% if a %}{% endif %}{{ nope | upper }}', 'undefined', 'nope'],
    ['{% for i in range(3) %}{% set x = i %}{% endfor %}{{ x }}', 'undefined', 'x'],
    ['{% for i in range(3) %}{{ {"k": 1}.constructor }}{% endfor %}', 'undefined', '{"k": 1}.constructor'],
    ['{{ __proto__ }}', 'undefined', '__proto__'],
    ['{{ [1][1] }}', 'undefined', '[1][1]'],
    ['{{ salt["pillar.get"]("k") }}', 'salt-function', 'salt["pillar.get"]'],
    ['{% set f = salt.cmd.run %}{{ f("x") }}', 'salt-function', 'f'],
    ['{{ "web" + 1 }}', 'runtime', '"web" + 1'],
    ['{{ 1 // 0 }}', 'runtime', '1 // 0'],
    ['{{ "%s %s" % 1 }}', 'runtime', '"%s %s" % 1'],
    ['{% for i in 3 %}{% endfor %}', 'runtime', '3'],
    ['{% set x, y = [1] %}', 'runtime', 'x, y'],
    ['{% macro m() %}{% endmacro %}{{ m(1) }}', 'runtime', 'm(1)'],
    ['{{ a + }}', 'syntax', '}}'],
  ])('is certain of %s', (template, kind, place) => {
    expect(problems(template)).toEqual([[kind, place, true]]);
  });

  it.each([
    '{% if a %}{{ x }}{% endif %}',
    '{% if a %}{% set x = 1 %}{% endif %}{{ x }}',
    '{% for i in a %}{{ x }}{% endfor %}',
    '{{ a or x.y }}',
    '{% for i in [1] %}{% if a %}{% continue %}{% endif %}{{ x }}{% endfor %}',
    '{% if a %}{% set p = 1 %}{% endif %}{% if b %}{% else %}{% set q = 1 %}{% endif %}' +
      '{% if p is defined and q is defined %}{% set x = 1 %}{% endif %}{{ x }}',
  ])('is not certain of %s', (template) => {
    expect(problems(template)).toEqual([['undefined', 'x', false]]);
  });

  it.each([
    '{% set x = nope %}{{ x | default(1) }}',
    '{% if nope is defined and nope.x %}{{ nope }}{% endif %}',
    '{{ nope | custom_filter }}{{ nope in [] }}',
    '{% macro m(x) %}{% endmacro %}{{ m() }}',
    '{{ salt.get("x.y", 1) }}',
    '{{ 1 < "a" }}',
  ])('finds none in %s', (template) => {
    expect(problems(template)).toEqual([]);
  });

  it('goes on after one, and quotes no string', () => {
    const result = renderJinja('x: {{ {}["hunter2"] }}{{ "hunter2" + 1 }}', MAP);
    expect(result.renderings[0].text).toBe(`x: ${UNKNOWN_TEXT.repeat(2)}`);
    expect(result.problems).toHaveLength(2);
    expect(JSON.stringify(result.problems)).not.toContain('hunter2');
  });
});

describe('limits', () => {
  it.each([
    '{% for i in range(10**9) %}{% endfor %}',
    '{{ "a" * 10**9 }}',
    '{{ [0] * 10**9 }}',
    '{{ 9 ** (9 ** 9) }}',
    '{{ "%999999999s" % 1 }}',
    '{% macro m() %}{{ m() }}{% endmacro %}{{ m() }}',
    '{% set l = [1] %}{% for i in l %}{% do l.append(i) %}{% endfor %}',
    '{% set r = range(9999) %}{% for i in r %}{% for j in r %}{% endfor %}{% endfor %}',
    '{% set ns = namespace(l=[]) %}{% for i in range(60) %}{% set ns.l = [ns.l, ns.l] %}{% endfor %}{{ ns.l }}',
  ])('gives up on %s', { timeout: 60_000 }, (template) => {
    expect(renderJinja(template, MAP)).toMatchObject({ renderings: [], problems: [{ kind: 'limit' }] });
  });

  it('renders a map of 100,000 hosts', { timeout: 60_000 }, () => {
    const [{ text }] = renderJinja('{% for i in range(100000) %}- web{{ "%05d" % i }}\n{% endfor %}', MAP).renderings;
    expect(text).toHaveLength(1_100_000);
    expect(text.slice(-11)).toBe('- web99999\n');
  });
});

describe('sourceRange', () => {
  const template = '{{ a }}\r\n{% for i in [1, 2] -%}\r\n  web{{ i * 10 }}: on\r\n{% endfor %}end';
  const [rendering] = renderJinja(template, MAP).renderings;

  it.each([
    ['eb', 'eb'],
    ['0', '{{ i * 10 }}'],
    ['web20', 'web{{ i * 10 }}'],
    ['on', 'on'],
    ['end', 'end'],
  ])('traces %s', (output, source) => {
    const offset = rendering.text.indexOf(output);
    const { start, end } = rendering.sourceRange(offset, offset + output.length);
    expect(template.slice(start, end)).toBe(source);
  });

  it('maps the end of the output to the end of its source', () => {
    const { length } = rendering.text;
    expect(rendering.sourceRange(length, length)).toEqual({ start: template.length, end: template.length });
  });
});
