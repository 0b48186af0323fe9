import { testRule } from '../testing.ts';
import rule from './201.ts';
import { faulty, sls, state } from './testing.ts';

const message = 'ends in whitespace';

testRule(rule, {
  valid: {
    'a comment line': sls('  # note \n'),
    'a block scalar': sls(state('file.managed', '- contents: |', '    Regards, ', '      ', '    {{ name }} ')),
    'a block scalar in a branch': sls('a: >-\n{% if b %}\n  c \n{% else %}\n  d \n{% endif %}\n'),
    'a template outside any state tree': { files: { 'salt/a.sls': 'a: b\n', 'docs/page.j2': 'a \n' } },
  },
  invalid: {
    'blanks after a key, a value, a tag and nothing': faulty(
      'a: \n  b: c\t \n  \n{% set d = 1 %} \ne: f ',
      ['1:3', '2:7', '3:1', '4:16', '5:5'],
      message,
      { fixed: 'a:\n  b: c\n\n{% set d = 1 %}\ne: f' },
    ),
    'the lines around a block scalar': faulty('a: | \n  b\nc: \n', ['1', '3'], message, { fixed: 'a: |\n  b\nc:\n' }),
    'a Jinja template': faulty('a \n', ['1'], message, { fixed: 'a\n', path: 'files/motd.jinja' }),
  },
});
