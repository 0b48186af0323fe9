import { testRule } from '../testing.ts';
import rule from './205.ts';
import { faulty, sls } from './testing.ts';

testRule(rule, {
  valid: {
    'the other files of a tree': { files: { ...sls('{{ a }}', 'map.jinja').files, 'README.md': 'a', 'b.yml': 'c: d' } },
    'a state by its configured kind': { files: { '.salt-lint': 'kinds:\n  a.yml: state\n', 'a.yml': 'b: pkg.latest' } },
  },
  invalid: {
    'an extension in capitals': faulty('a: pkg.latest\n', ['1:1'], 'end in ".sls"', { path: 'WEB.SLS' }),
  },
});
