import { SALTIFY, testRule } from '../testing.ts';
import rule from './provider-out-of-sight.ts';

testRule(rule, {
  valid: {
    'a provider in another root': {
      files: { 'a/cloud.profiles': 'web:\n  provider: metal\n', 'b/cloud.providers': SALTIFY },
    },
  },
  invalid: {
    'profiles alone, once': {
      files: { 'cloud.profiles': 'a:\n  provider: x\nb:\n  provider: z\n' },
      findings: [{ at: 'cloud.profiles:2', message: 'providers "x" and "z"' }],
    },
  },
});
