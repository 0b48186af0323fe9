import { testRule } from '../testing.ts';
import rule from './207.ts';
import { faulty, sls, state } from './testing.ts';

const message = 'not in quotes';
const modes = (...values) => state('file.recurse', ...values.map((value) => `- ${value}`));

testRule(rule, {
  valid: {
    'quotes, and what is no mode': sls(modes("mode: '644'", 'dir_mode: "0755"', 'mode: 12345', 'file_mode: keep')),
    'the mode of something else': sls(state('network.managed', '- mode: 802')),
    'data for a template': sls(
      state('file.managed', '- context:', '    mode: 644', '- contents: |', '    - mode: 644'),
    ),
    'a longer key': sls(modes('my-mode: 644', 'win_mode: 644')),
    'plain pillar data': sls('app:\n  mode: 644\n', 'pillar/app.sls'),
  },
  invalid: {
    'each key': faulty(modes('mode: 644', 'dir_mode:  2755 # a', 'file_mode: 0600'), ['3', '4', '5'], message, {
      fixed: modes("mode: '0644'", "dir_mode:  '2755' # a", "file_mode: '0600'"),
    }),
    'a quote on one side': faulty(modes('mode: 0644"'), ['3:13'], message, { fixed: modes('mode: "0644"') }),
    brackets: faulty('a:\n  file.managed: [{mode: 644}]\n', ['2'], message, {
      fixed: "a:\n  file.managed: [{mode: '0644'}]\n",
    }),
    'one of several names': faulty(state('file.managed', '- names:', '  - /a:', '    - mode: 600'), ['5'], message, {
      fixed: state('file.managed', '- names:', '  - /a:', "    - mode: '0600'"),
    }),
    'arguments that a pillar carries': faulty('app:\n  - mode: 644\n', ['2'], message, {
      fixed: "app:\n  - mode: '0644'\n",
      path: 'pillar/app.sls',
    }),
  },
});
