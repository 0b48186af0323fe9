import { testRule, withProfiles } from '../testing.ts';
import rule from './ambiguous-provider.ts';

const using = (drivers) => withProfiles('a:\n  provider: lab\n', { 'cloud.providers': `lab:\n${drivers}` });

testRule(rule, {
  valid: {
    'a list of one': { files: using('  - driver: saltify\n') },
  },
  invalid: {
    'an inherited driver, which Salt files last': {
      files: {
        'cloud.providers': 'b:\n  driver: saltify\na:\n  - extends: b:saltify\n  - driver: vagrant\n',
        'cloud.profiles': 'web:\n  provider: a\n',
      },
      findings: [{ at: 'cloud.profiles:2', message: 'the first, vagrant,' }],
    },
    'a list of two': {
      files: using('  - driver: vagrant\n  - driver: saltify\n'),
      findings: [{ at: 'cloud.profiles:2', message: 'the first, vagrant' }],
    },
  },
});
