import { testRule, withProfiles } from '../testing.ts';
import rule from './bad-name.ts';

testRule(rule, {
  valid: {
    'a dot in a profile': { files: withProfiles('ubuntu-22.04:\n  provider: metal\n') },
    'a dot under providers in the cloud file': { files: { cloud: 'providers:\n  a.b:\n    driver: saltify\n' } },
  },
  invalid: {
    'a dot in a provider': {
      files: { 'cloud.providers': 'a.b:\n  driver: saltify\n' },
      findings: [{ at: 'cloud.providers:1', message: '"a.b"', help: '"a-b"' }],
    },
    'a number': {
      files: { 'cloud.providers': '1234:\n  driver: saltify\n' },
      findings: [{ at: 'cloud.providers:1', message: 'as text' }],
    },
    'a profile called user': {
      files: withProfiles('user:\n  provider: metal\n'),
      findings: [{ at: 'cloud.profiles:1', message: 'reserves the name "user"' }],
    },
  },
});
