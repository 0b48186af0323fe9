import { testRule } from '../testing.ts';
import rule from './216.ts';
import { faulty, sls, state } from './testing.ts';

const having = (...names) => state('cmd.run', ...names.map((name) => `- ${name}: [a]`));

testRule(rule, {
  valid: {
    'the right spellings': sls(having('onchanges', 'onchanges_in', 'run_on_change')),
    'data for a template': sls(state('file.managed', '- context:', '    hooks:', '      - on_change: a')),
  },
  invalid: {
    'each slip': faulty(having('onchange', 'on_change_in', 'on_changes_any'), ['3:7', '4', '5'], 'not a requisite', {
      fixed: having('onchanges', 'onchanges_in', 'onchanges_any'),
    }),
  },
});
