import { beforeAll, expect, it } from 'vitest';
import { loadTokenizer } from './support/tokenizer.ts';

let tokenize;
beforeAll(async () => {
  tokenize = await loadTokenizer();
});

const [KEY, PLAIN, QUOTED, BLOCK] = [
  'entity.name.tag',
  'string.unquoted.plain',
  'string.quoted',
  'string.unquoted.block',
];
const [VARIABLE, KEYWORD] = ['variable.other.jinja', 'keyword.control.jinja'];

// Each names pieces of its text, and how their innermost scope starts.
it.each([
  [
    'a: 1\nb: yes # why\nc: 1 x',
    { a: KEY, 1: 'constant.numeric', yes: 'constant.language', why: 'comment', '1 x': PLAIN },
  ],
  ['x:\n  pkg.installed:\n    - require:\n  a.b', { 'pkg.installed': 'entity.name.function', require: 'keyword' }],
  ['url: salt://a#b:c', { 'salt://a#b:c': PLAIN }],
  ["{{ d['a: b'] }}/conf: v", { d: VARIABLE, '/conf': KEY, v: PLAIN }],
  ['"a: {{ b }}": v', { '"a:': KEY, b: VARIABLE, v: PLAIN }],
  ['k: "x {{ d["y"] }} z"', { x: QUOTED, d: VARIABLE, z: QUOTED }],
  ["k: 'it''s {{ d['y'] }} z'", { d: VARIABLE, z: QUOTED }],
  ["k: {{ who }}'s [own", { who: VARIABLE, "'s [own": PLAIN }],
  ["k: {{ {'a': {'b': c}} | json }} z", { c: VARIABLE, json: 'support.function', z: PLAIN }],
  ["k: {{ '}}' ~ c }}", { c: VARIABLE }],
  ['{% if a %}k: v{% else %}w{% endif %}', { if: KEYWORD, k: KEY, v: PLAIN, endif: KEYWORD }],
  ["{%- set m = {\n  'a': b,\n} -%}", { set: KEYWORD, b: VARIABLE }],
  ["{# it's\nk: v #}", { 'k: v': 'comment.block' }],
  ["# it's {{ live }}", { live: VARIABLE, "it's": 'comment.line' }],
  ['k: [a, {{ b }}, {c: 1, "d":e}, {% if f %}g{% endif %}]', { a: PLAIN, b: VARIABLE, c: KEY, '"d"': KEY, g: PLAIN }],
  ['k: &base\n  <<: *other\n  t: !!str 1', { '&base': 'variable.other.anchor', '<<': KEY, '!!str': 'storage' }],
  [
    "k: |\n  a: it's\n{% if b %}\n  # c\n{% endif %}\n\n  {{ d }} e",
    { "a: it's": BLOCK, '# c': BLOCK, d: VARIABLE, e: BLOCK },
  ],
  ['  - k: >-  # why\n      text\n    j: v', { k: KEY, why: 'comment', text: BLOCK, j: KEY }],
  ['  - |\n    a: b\n  - j: v', { 'a: b': BLOCK, j: KEY }],
  ['  k: |\n{{ text | indent(4, true) }}\n    a: b\n{{ name }}-id:', { 'a: b': BLOCK, '-id': KEY }],
  ['k: |\nj: v', { j: KEY }],
  ["k: |\n  {% raw %}${#a} {{ it's{% endraw %} z", { "${#a} {{ it's": 'string.unquoted.raw', z: BLOCK }],
  ['k: {{ half\n{% if a %}', { if: KEYWORD }],
])('%j', (text, expected) => {
  const lines = tokenize(`${text}\nafter: all`);
  const scopeOf = (piece) =>
    lines
      .flat()
      .find((token) => token.text.trim() === piece)
      ?.scopes.at(-1);
  const found = Object.entries(expected).map(([piece, scope]) => [piece, scopeOf(piece)?.slice(0, scope.length)]);
  expect(Object.fromEntries(found)).toEqual(expected);
  expect(lines.at(-1)[0]).toEqual({ text: 'after', scopes: ['source.salt', 'entity.name.tag.salt'] });
});

it('leaves a file for the py renderer to Python', () => {
  expect(tokenize('#!py\ndef run(): return {{}}')[1].map(({ scopes }) => scopes.at(-1))).toEqual([
    'keyword.python',
    'meta.embedded.block.python',
  ]);
});
