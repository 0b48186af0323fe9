import { describe, expect, it } from 'vitest';
import { renderJinja } from '../index.ts';

// Each expected text is what Salt 3008.2 renders with Jinja 3.1.6 on Python 3.10.
const CASES = {
  printing: [
    [
      '{{ true }} {{ none }} {{ 1.0 }} {{ 1e16 }} {{ 0.00001 }} {{ 2 ** 70 }}',
      'True None 1.0 1e+16 1e-05 1180591620717411303424',
    ],
    ['{{ [1, "a", (2,), {"k": none}] }}', "[1, 'a', (2,), {'k': None}]"],
    ['{{ ["it\'s", "a\\tb"] }}', "[\"it's\", 'a\\tb']"],
    ['{{ {1: "a", true: "b", "__proto__": 2} }}', "{1: 'b', '__proto__': 2}"],
  ],
  operators: [
    ['{{ 7 / 2 }} {{ 4 / 2 }} {{ -7 // 2 }} {{ -7 % 3 }} {{ true + 1 }}', '3.5 2.0 -4 2 2'],
    ['{{ "ab" * 2 }} {{ [1] + [2] }} {{ 1 ~ none }}', 'abab [1, 2] 1None'],
    ['{{ 1 == 1.0 }} {{ [1] == (1,) }} {{ 1 < 2 < 2 }} {{ [1, 2] < [1, 3] }}', 'True False False True'],
    ['{{ "a" in "cat" }} {{ 2 not in {2: 0} }} {{ 0 or "x" }} {{ [] and 1 }} {{ "y" if 0 }}.', 'True False x [] .'],
    ['{{ "abcde"[1:-1] }} {{ [1, 2, 3][::-2] }} {{ "😀b"[1] }} {{ {"items": 1}["items"] }}', 'bcd [3, 1] b 1'],
  ],
  formatting: [
    ['{{ "%s-%03d|%-4s|%x|%r|%%" % ("a", 7, "b", 255, "c") }}', "a-007|b   |ff|'c'|%"],
    ['{{ "%.0f %.0f %.2f %+d" % (0.5, 1.5, 0.125, 3.9) }} {{ "%(k)s" % {"k": 1} }}', '0 2 0.12 +3 1'],
    ['{{ "{}-{:02d} {k:*^5} {{}}".format("a", 3, k="b") }} {{ "{1}{0!r}".format("a", "b") }}', "a-03 **b** {} b'a'"],
    ['{{ "%02d" | format(4) }}', '04'],
  ],
  methods: [
    [
      '{{ " a  b c ".split() }} {{ "a.b.c".split(".", 1) }} {{ "a.b.c".rsplit(".", 1) }}',
      "['a', 'b', 'c'] ['a', 'b.c'] ['a.b', 'c']",
    ],
    [
      '{{ "xxaxx".strip("x") }} {{ "-7".zfill(4) }} {{ "aXa".replace("a", "$&", 1) }} {{ "a=b".partition("=") }}',
      "a -007 $&Xa ('a', '=', 'b')",
    ],
    ['{{ "-".join(["a", "b"]) }} {{ "web1".startswith(("db", "web")) }} {{ "a1b c".title() }}', 'a-b True A1B C'],
    [
      '{% set l = [3] %}{% do l.extend([1, 2]) %}{% do l.sort() %}{% do l.insert(-1, 9) %}{{ l.pop() }}{{ l }}',
      '3[1, 2, 9]',
    ],
    [
      '{% set d = {"a": 1} %}{% do d.update(b=2) %}{% do d.setdefault("c", []).append(d.pop("a")) %}{{ d }}',
      "{'b': 2, 'c': [1]}",
    ],
    ['{{ {"k": none}.get("k", 1) }} {{ {"k": 1}.items() | list }}', "None [('k', 1)]"],
  ],
  'filters and tests': [
    [
      '{{ "12" | int + "1.9" | int + "x" | int(5) }} {{ "2" | float }} {{ 2.5 | round }} {{ -3 | abs }}',
      '18 2.0 2.0 3',
    ],
    [
      '{{ ["b", "A", "c"] | sort | join(",") }} {{ {"b": 1, "a": 2} | dictsort }} {{ [2, 1, 2] | unique | max }}',
      "A,b,c [('a', 2), ('b', 1)] 2",
    ],
    ['{{ [{"a": 1}, {"a": 2}, {}] | selectattr("a", "defined") | map(attribute="a") | sum }}', '3'],
    ['{{ range(5) | reject("odd") | map("string") | batch(2) | list }}', "[['0', '2'], ['4']]"],
    [
      '{{ "a\\n\\nb" | indent(2, true) }} {{ " a " | trim | upper }} {{ "" | default("x", true) }} {{ nope | d(1) }}',
      '  a\n\n  b A x 1',
    ],
    [
      '{{ {"b": [1.0, none], "a": true} | json }} {{ {"b": "<", "a": 1} | tojson }} {{ [1] | json(indent=1) }}',
      '{"a": true, "b": [1.0, null]} {"b": "\\u003c", "a": 1} [\n 1\n]',
    ],
    [
      '{{ {"b": ["x", 1], "a": none} | yaml }} {{ "it\'s" | yaml_squote }} {{ 1 | yaml_dquote }} {{ "yes" | to_bool }}',
      "{a: null, b: [x, 1]} 'it''s' \"1\" True",
    ],
    [
      '{{ 6 is divisibleby 3 }} {{ {} is mapping }} {{ "a" is iterable }} {{ true is number }} {{ nope is string }}',
      'True True True True False',
    ],
  ],
  statements: [
    [
      '{% for x in "abc" if x != "b" %}{{ loop.index }}/{{ loop.length }}{{ loop.cycle("+", "-") }}{% endfor %}',
      '1/2+2/2-',
    ],
    [
      '{% for i in range(9) %}{% if i is odd %}{% continue %}{% elif i > 4 %}{% break %}{% endif %}{{ i }}{% endfor %}',
      '024',
    ],
    ['{% for i in [] %}x{% else %}none{% endfor %}', 'none'],
    [
      '{% for n in [[1, [2]], 3] recursive %}{{ loop(n) if n is iterable else n ~ "@" ~ loop.depth }};{% endfor %}',
      '1@2;2@3;;;3@1;',
    ],
    ['{% set x = 0 %}{% for i in [1, 2] %}{% set x = x + i %}{{ x }}{% endfor %}{{ x }}', '120'],
    ['{% set ns = namespace(n=0) %}{% for i in [1, 2] %}{% set ns.n = ns.n + i %}{% endfor %}{{ ns.n }}', '3'],
    ['{% set x = 1 %}{% with x = 2, y = x %}{{ x }}{{ y }}{% endwith %}{{ x }}', '211'],
    [
      '{% macro m(a, b=a) %}{{ a }}{{ b }}{{ late }}{{ kwargs }}{% endmacro %}{% set late = 3 %}{{ m(1, k=2) }}',
      "113{'k': 2}",
    ],
    ['{% macro m() %}<{{ caller(1) }}>{% endmacro %}{% call(x) m() %}{{ x + 1 }}{% endcall %}', '<2>'],
    ['{% set x | trim %} a {% endset %}{% filter upper %}{{ x }}b{% endfilter %}', 'AB'],
    ['{% load_text as constructor %}a{% endload %}{% profile as "p" %}{{ constructor }}{% endprofile %}', 'a'],
    ['a\n  {%- if true -%}\n b {% endif -%}\n', 'ab \n'],
    ['{% set x %}a\r\nb{% endset %}{{ x | length }}', '3'],
  ],
};

describe.each(Object.entries(CASES))('%s', (_, cases) => {
  it.each(cases)('renders %s', (template, text) => {
    expect(renderJinja(template, { globals: [], saltFunctions: false })).toMatchObject({
      renderings: [{ text, gaps: [] }],
      problems: [],
    });
  });
});
