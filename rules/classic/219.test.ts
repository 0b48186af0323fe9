import { testRule } from '../testing.ts';
import rule from './219.ts';
import { faulty, sls, state } from './testing.ts';

const managed = (...lines) => state('file.managed', ...lines);

testRule(rule, {
  valid: {
    'keys under it': sls(managed('- context:', '    a: b', '- defaults:', '   c: d')),
    'brackets, a list and output': sls(managed('- context: {', '  a: b }', '- defaults:', '- context:', '  {{ c }}')),
    'the next function of the ID': sls('a:\n  file.managed:\n  - context:\n  cmd.run: []\nb: pkg.latest\n'),
    'a block scalar': sls(managed('- contents: |', '    - context:', '      a: b')),
  },
  invalid: {
    'keys beside it': faulty(
      managed('- context:', '  my-key:', '    - a', '  b: c', '- user: d'),
      ['4:7'],
      '"context"',
      {
        fixed: managed('- context:', '    my-key:', '      - a', '    b: c', '- user: d'),
      },
    ),
    'a key after a comment': faulty(managed('- defaults:', '  # a', '  b: c'), ['5'], 'not under "defaults"', {
      fixed: managed('- defaults:', '  # a', '    b: c'),
    }),
    'a key under the dash': faulty(managed('- context:', 'a: b'), ['4:5'], 'therefore empty'),
  },
});
