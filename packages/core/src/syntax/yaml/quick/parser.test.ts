import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseYaml } from '../parse.ts';
import { parseEverydayYaml } from './parser.ts';

const EVERYDAY = [
  '# note\n---\nweb:\n  provider: ec2 # why\n  size: t2.micro\n\n  grains:\n    roles:\n    - a\n    - "b c"\n',
  "nginx:\n  pkg.installed: []\n  file.managed:\n    - name: /etc/a#b\n    - mode: '0644'\n    - context:\n        a: 1\n",
  'a: |\n  one\n\n    two\n  # three\nb: >-\n  four\n  five\n\nc:\n',
  'base: &base\n  a: 1\nother:\n  <<: *base\n  b: &one 1\n  c: [*one, {d: 2, "e":3}, ]\n',
  '- - a\n  - b\n-\n  c: d\n- e: f\n  g:\n  - h\n-\n- long\n  line\n\n  again\n',
  "a: \"x\\ty \\\"z\\\"\n  more\"\n'b''c' : 'd\n\n e'\nurl: http://host:80/?q\n-x: ?y\n",
  '{\n  "a": [1,\n2], # note\n  b: c d\n}\n',
  'a: "one\\\n  \\ two \\x41\\u00e9\\_\n\n  three"\nb: >\n\n  one\n  two\n\n  three\n    four\n  five\n    \nc: |-\n  d\n   \n',
  'a:\r\n  - b\r\n\r\n  - c: |\r\n      d\r\n      e\r\n    f: g\r\n',
];
const PIECES = [...' \n\t:-#\'"[]{},&*|>!?%\\a', '  ', '\r\n', ': ', '- ', '\n  ', ' #', '---', '...', '\n\n', '&a '];

/** Without the fields that are undefined. */
const plain = (node) => JSON.parse(JSON.stringify(node ?? null));

function expectAgreement(text) {
  const quick = parseEverydayYaml(text);
  if (!quick) return;
  const { root, error, tab } = parseYaml(text);
  expect({ root: plain(quick.root) }).toEqual({ root: plain(root), error, tab });
}

describe('the quick parser', () => {
  it.each(EVERYDAY)('reads %j as the library does', (text) => {
    expect(parseEverydayYaml(text)).toBeDefined();
    expectAgreement(text);
  });

  it.each(['a: !!str b', 'a:\tb', 'a: b: c', 'a: 1\n---\nb: 2', '? a', 'a: "b', 'a:\n  b: 1\n c: 2'])(
    'declines %j',
    (text) => {
      expect(parseEverydayYaml(text)).toBeUndefined();
    },
  );

  it('declines or agrees, however a text is changed', () => {
    const edit = fc.record({ at: fc.nat(), removed: fc.nat(3), added: fc.constantFrom('', ...PIECES) });
    const apply = (text, { at, removed, added }) =>
      text.slice(0, at % (text.length + 1)) + added + text.slice((at % (text.length + 1)) + removed);
    fc.assert(
      fc.property(fc.constantFrom(...EVERYDAY), fc.array(edit, { maxLength: 4 }), (text, edits) => {
        expectAgreement(edits.reduce(apply, text));
      }),
      { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 3000) },
    );
  });
});
