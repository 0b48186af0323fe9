import { testRule } from '../testing.ts';
import rule from './208.ts';
import { faulty, sls, state } from './testing.ts';

const mode = (value) => state('file.managed', `- mode: ${value}`);

testRule(rule, {
  valid: {
    'four digits': sls(mode('2755')),
    'three digits that start with a zero': sls(mode("'044'")),
    'the mode of something else': sls(state('network.managed', '- mode: 802')),
  },
  invalid: {
    'a number': faulty(mode('644'), ['3:13'], 'no leading zero', { fixed: mode("'0644'") }),
    'a string': faulty(mode('"755"'), ['3:13'], 'no leading zero', { fixed: mode('"0755"') }),
  },
});
