import { testRule } from '../testing.ts';
import rule from './203.ts';
import { faulty, sls, state } from './testing.ts';

const message = 'has a tab';

testRule(rule, {
  valid: {
    'a block scalar': sls(state('file.managed', '- contents: |', '    all:', '    \tmake\tit')),
    'a comment line': sls('#\tnote\n'),
    'a Jinja template': sls('all:\n\t{{ a }}\n', 'files/Makefile.jinja'),
  },
  invalid: {
    'a tab after a colon': faulty('a:\tb\n', ['1:3'], message, { fixed: 'a: b\n' }),
    'tabs that are data or indentation': faulty('a: b\tc\nd: "\t"\ne:\n\tf:\tg\n', ['1:5', '2:5', '4:1'], message),
  },
});
