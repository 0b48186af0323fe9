import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parseJinja, renderJinja } from './index.ts';
import { descendants } from './walk.ts';

const oneOf = (words) => fc.constantFrom(...words.split(' '));

const { body: wellFormed } = fc.letrec((tie) => {
  const fill = (shapes, ...parts) =>
    fc
      .tuple(fc.constantFrom(...shapes), ...parts)
      .map(([shape, ...values]) => shape.replace(/\$(\d)/g, (_, index) => values[index]));
  return {
    expression: fc.oneof(
      { maxDepth: 3 },
      oneOf('x u l ns loop m none 0 2 1.5 "%s" "a" [] {} range(2) salt'),
      fill(['($0 $2 $1)'], tie('expression'), tie('expression'), oneOf('+ * % ~ / < == in and or')),
      fill(
        ['($0)[$1]', '($0)[$1:]', '($0)($1)', '($0)(*$1)', '{$0: $1}', '[$0, $1]', '($0 if $1)'],
        tie('expression'),
        tie('expression'),
      ),
      fill(['($0|$2)', '($0|$2($1))'], tie('expression'), tie('expression'), oneOf('json sort join int map default')),
      fill(['($0).$2($1)'], tie('expression'), tie('expression'), oneOf('append update get format pop')),
    ),
    statement: fc.oneof(
      { maxDepth: 2 },
      fill(['{{ $0 }}', '\r\n {{- $0 }}\n', '{% set x = $0 %}', '{% set ns.a, l = $0 %}', '😀'], tie('expression')),
      fill(
        [
          '{% if $0 %}$1{% endif %}',
          '{% for x in $0 if u recursive %}$1{% endfor %}',
          '{% macro m(x) %}$1{% endmacro %}',
          '{% call m($0) %}$1{% endcall %}',
        ],
        tie('expression'),
        tie('body'),
      ),
    ),
    body: fc.array(tie('statement'), { maxLength: 3 }).map((statements) => statements.join('')),
  };
});

const fragments = fc
  .array(
    oneOf(
      '{{ }} {% %} {# #} - + \r\n \t if else endif for in endfor raw endraw set = x 1 . , : | ( ) [ ] { } " \\ \uE000 \ud800',
    ),
    { maxLength: 30, size: 'max' },
  )
  .map((parts) => parts.join(''));

it.each([
  ['well-formed templates', wellFormed.map((body) => `{% set l = [1] %}{% set ns = namespace() %}${body}`)],
  ['fragments', fragments],
])('never throws on %s, and keeps every range within the text', { timeout: 60_000 }, (_, templates) => {
  const property = fc.property(templates, (text) => {
    const { body, errors } = parseJinja(text);
    const { renderings, problems } = renderJinja(text, { globals: ['u'], saltFunctions: false });
    const ranges = [...descendants(body), ...errors, ...problems];
    for (const { text: output, gaps, sourceRange } of renderings) {
      expect(gaps.every((gap, index) => gap > (gaps[index - 1] ?? -1) && gap <= output.length)).toBe(true);
      for (let offset = 0; offset <= output.length; offset++) ranges.push(sourceRange(offset, offset + 2));
    }
    expect(ranges.filter(({ start, end }) => !(start >= 0 && start <= end && end <= text.length))).toEqual([]);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
