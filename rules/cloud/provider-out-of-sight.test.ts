import { SALTIFY, testRule } from '../testing.ts';
import rule from './provider-out-of-sight.ts';

testRule(rule, {
  valid: {
    'a provider in another root': {
      files: { 'a/cloud.profiles': 'web:\n  provider: metal\n', 'b/cloud.providers': SALTIFY },
    },
  },
  invalid: {
    'a move that takes the drivers away': {
      files: { 'cloud.profiles': 'a:\n  provider: x\n' },
      from: '3006',
      version: '3008',
      findings: [{ at: 'cloud.profiles:1', severity: 'warning', message: 'keeps only driver "saltify"' }],
    },
    'profiles alone, once': {
      files: { 'cloud.profiles': 'a:\n  provider: x\nb:\n  provider: z\n' },
      findings: [{ at: 'cloud.profiles:2', message: 'providers "x" and "z"' }],
    },
  },
});
