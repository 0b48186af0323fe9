import { SALTIFY, testRule } from '../testing.ts';
import rule from './unreadable.ts';

testRule(rule, {
  valid: {
    'an unreadable file that Salt does not read': {
      files: { 'cloud.providers': SALTIFY, 'notes.yml': new Error('permission denied') },
    },
  },
  invalid: {
    'an unreadable provider file': {
      files: { 'cloud.providers.d/a.conf': new Error('permission denied') },
      findings: [{ at: 'cloud.providers.d/a.conf:1', message: 'not checked: permission denied' }],
    },
  },
});
