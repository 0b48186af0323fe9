import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Workspace } from '../workspace/workspace.ts';
import { completionsAt, definitionsAt, documentSymbols, hoverAt, referencesAt, renameAt } from './index.ts';
import { plainText, requestOver, ROOT } from './test-editor.ts';

const FILES = {
  'cloud.providers': "'aws': &a\n  driver: ec2\n  key: hunter2\nb:\n  - extends: aws:ec2\n",
  'cloud.profiles': 'wéb:\r\n  provider: "aws"\r\n  minion: {master: [a, b]}\r\nc:\r\n  extends: wéb\r\n',
  'cloud.maps.d/a.map': '{% for i in [1] %}\nwéb:\n  - h{{ i }}:\n      requires: [x]\n{% endfor %}\n',
  'salt/top.sls': "base:\n  '*':\n    - a\n",
  'salt/a/init.sls':
    "{% from 'a/m.jinja' import m %}\ninclude: [.b]\n😀:\n  file.managed:\n    - source: salt://{{ tpldir }}/b.sls\n    - require:\n      - pkg: p\n{{ m(salt['pillar.get']) }}",
  'salt/a/b.sls': 'p:\n  pkg:\n    - installed\n    - x: |\n        y\n',
  'salt/a/m.jinja': '{% macro m(a) %}{{ a }}{% endmacro %}',
};
const PIECES = [
  '{{',
  '}}',
  '{%',
  '%}',
  '{#',
  '"',
  "'",
  ':',
  ': ',
  '- ',
  '\n',
  '\r\n',
  '  ',
  '[',
  '{',
  '}',
  '#',
  '&a ',
  '*a',
  '.',
  '\t',
  '\\',
];

const mutated = fc
  .tuple(
    fc.constantFrom(...Object.keys(FILES)),
    fc.array(fc.tuple(fc.nat(200), fc.nat(3), fc.constantFrom(...PIECES)), { maxLength: 4 }),
    fc.option(fc.nat(150), { freq: 2 }),
  )
  .map(([path, changes, length]) => {
    const characters = Array.from(FILES[path]);
    for (const [at, removed, piece] of changes) characters.splice(at % characters.length, removed, piece);
    return { path, text: characters.slice(0, length ?? undefined).join('') };
  });

function checkSymbols(symbols, outer) {
  return symbols.flatMap(({ name, span, nameSpan, children }) => {
    const edges = [outer?.start ?? 0, span.start, nameSpan.start, nameSpan.end, span.end, outer?.end ?? Infinity];
    expect(edges).toEqual(edges.toSorted((a, b) => a - b));
    expect(name.trim()).not.toBe('');
    return [span, ...checkSymbols(children, span)];
  });
}

it('answers at every offset of a damaged file, with ranges that lie in the text', () => {
  const property = fc.property(mutated, ({ path: name, text }) => {
    const plain = requestOver({ ...FILES, [name]: text });
    const request = { ...plain, workspace: new Workspace(plain.fileSystem) };
    const path = `${ROOT}/${name}`;
    const spans = checkSymbols(documentSymbols(request, path), undefined);
    for (let offset = 0; offset <= text.length; offset++) {
      const completed = completionsAt(request, path, offset)?.span;
      const hover = hoverAt(request, path, offset);
      const definitions = definitionsAt(request, path, offset);
      const renaming = renameAt(request, path, offset, 'new');
      if (completed) {
        expect(completed.start <= offset && offset <= completed.end).toBe(true);
        expect(text.slice(completed.start, completed.end)).not.toContain('\n');
      }
      if (name !== 'cloud.providers') expect(plainText(hover?.documentation) ?? '').not.toContain('hunter2');
      const placed = [
        hover,
        definitions,
        ...referencesAt(request, path, offset),
        ...('edits' in renaming ? renaming.edits : []),
      ];
      spans.push(completed, ...placed.map((each) => each?.span), ...(definitions?.targets ?? []));
    }
    const isOutside = (span) =>
      span && !(span.start >= 0 && span.start <= span.end && span.end <= span.file.text.length);
    expect(spans.filter(isOutside)).toEqual([]);
  });
  fc.assert(property, { seed: 1, numRuns: 20 });
}, 120_000);
