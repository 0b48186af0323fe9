import assert from 'node:assert/strict';
import fc from 'fast-check';
import { descendants, parseJinja, renderJinja } from '../../packages/core/src/syntax/jinja/index.ts';
import { mutatedTexts } from './mutation.ts';
import { assertWithin, fill, forAll, oneOf, type Subject } from './subject.ts';

export const JINJA_PIECES =
  '{{ }} {% %} {# #} - + if else endif for in endfor raw endraw set = x 1 . , : | ( ) [ ] { }';
const FILTERS =
  'default length list first last reverse join sort dictsort items sum min max unique batch map select rejectattr ' +
  'string safe title trim indent replace format int float abs round to_bool json tojson yaml yaml_encode yaml_squote';
const METHODS =
  'append extend insert remove pop sort index count copy items get setdefault update strip split rsplit splitlines ' +
  'partition join replace startswith find zfill ljust format';

const { body } = fc.letrec<Record<'expression' | 'statement' | 'body', string>>((tie) => {
  const [a, b, c] = [tie('expression'), tie('expression'), tie('expression')];
  return {
    expression: fc.oneof(
      { maxDepth: 3 },
      oneOf('x u l ns loop m none true 0 2 -1 1.5 1e999 10**30 "%s" "%*d" "{:>9}" "a" "" [] {} range(2) salt'),
      fill(['($0 $2 $1)'], a, b, oneOf('+ - * ** % ~ / // < == in and or')),
      fill(['($0)[$1]', '($0)[$1::$2]', '($0)($1)', '($0)(*$1)', '{$0: $1}', '[$0, $1]', '($0 if $1)'], a, b, c),
      fill(['($0|$3)', '($0|$3($1))', '($0|$3($1, $2))', '($0|$3(attribute=$1))'], a, b, c, oneOf(FILTERS)),
      fill(['($0).$3()', '($0).$3($1)', '($0).$3($1, $2)'], a, b, c, oneOf(METHODS)),
      fill(['($0 is $2)', '($0 is $2($1))'], a, b, oneOf('defined mapping odd divisibleby in sameas lt')),
    ),
    statement: fc.oneof(
      { maxDepth: 2 },
      fill(['{{ $0 }}', '\r\n {{- $0 }}\n', '{% set x = $0 %}', '{% set ns.a, l = $0 %}', '{% do $0 %}', '😀'], a),
      fill(
        [
          '{% if $0 %}$1{% endif %}',
          '{% for x in $0 if u recursive %}$1{% endfor %}',
          '{% macro m(x) %}$1{% endmacro %}',
          '{% call m($0) %}$1{% endcall %}',
          '{% load_yaml as x %}$1{% endload %}',
          '{% filter indent($0) %}$1{% endfilter %}',
        ],
        a,
        tie('body'),
      ),
    ),
    body: fc.array(tie('statement'), { maxLength: 3 }).map((statements) => statements.join('')),
  };
});

/** The parser and the renderer never throw, and all that they point at lies in the template. */
export const jinja: Subject = (corpus) =>
  forAll(
    fc.oneof(
      body.map((text) => `{% set l = [1] %}{% set ns = namespace() %}${text}`),
      fc.array(oneOf(`${JINJA_PIECES} \r\n \t " \\ \uE000 \ud800`), { maxLength: 30 }).map((parts) => parts.join('')),
      mutatedTexts(corpus, /\.(?:sls|jinja|j2|map)$/, JINJA_PIECES.split(' ')),
    ),
    (text) => {
      const parsed = parseJinja(text);
      const { renderings, problems } = renderJinja(text, { globals: ['u'], saltFunctions: false }, parsed);
      assertWithin(text, [...descendants(parsed.body), ...parsed.errors, ...problems]);
      for (const rendering of renderings) {
        const { gaps, text: output } = rendering;
        assert.ok(gaps.every((gap, index) => gap > (gaps[index - 1] ?? -1) && gap <= output.length));
        const offsets = Array.from({ length: Math.min(output.length + 1, 2000) }, (_, offset) => offset);
        assertWithin(
          text,
          offsets.map((offset) => rendering.sourceRange(offset, offset + 2)),
        );
      }
    },
  );
