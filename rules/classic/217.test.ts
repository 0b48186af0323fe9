import { testRule } from '../testing.ts';
import rule from './217.ts';
import { faulty, sls, state } from './testing.ts';

const having = (...names) => state('cmd.run', ...names.map((name) => `- ${name}: [a]`));

testRule(rule, {
  valid: {
    'the right spellings': sls(having('require', 'require_in')),
    'a key of pillar data': sls('units:\n  web.example:\n    - requires: network\n', 'pillar/units.sls'),
    'a block scalar': sls(state('file.managed', '- contents: |', '    - requires: a')),
  },
  invalid: {
    'each form': faulty(having('requires', 'requires_in'), ['3:7', '4:7'], 'not a requisite', {
      fixed: having('require', 'require_in'),
    }),
    'an argument that a macro prints': faulty(
      '{% macro a() %}\n    - requires: [b]\n{% endmacro %}\n',
      ['2'],
      '"requires"',
      {
        fixed: '{% macro a() %}\n    - require: [b]\n{% endmacro %}\n',
      },
    ),
    'an extension': faulty('extend:\n  a:\n    cmd:\n      - requires: [b]\n', ['4'], '"requires"', {
      fixed: 'extend:\n  a:\n    cmd:\n      - require: [b]\n',
    }),
  },
});
