import { testRule, withProfiles } from '../testing.ts';
import rule from './ambiguous-provider.ts';

const using = (drivers) => withProfiles('a:\n  provider: lab\n', { 'cloud.providers': `lab:\n${drivers}` });

testRule(rule, {
  valid: {
    'a list of one': { files: using('  - driver: saltify\n') },
  },
  invalid: {
    'a list of two': {
      files: using('  - driver: vagrant\n  - driver: saltify\n'),
      findings: [{ at: 'cloud.profiles:2', message: 'the first, vagrant' }],
    },
  },
});
