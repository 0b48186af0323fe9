import { testRule } from '../testing.ts';
import rule from './malformed-file.ts';

testRule(rule, {
  valid: {
    'an empty list, which Salt takes for no settings': { files: { 'cloud.profiles': '[]\n' } },
  },
  invalid: {
    'a list': {
      files: { 'cloud.profiles.d/a.conf': '- web:\n    provider: a\n' },
      findings: [{ at: 'cloud.profiles.d/a.conf:1', message: 'a list instead of a mapping, so Salt skips' }],
    },
    text: {
      files: { 'cloud.providers': 'metal\n  driver:saltify\n' },
      findings: [{ at: 'cloud.providers:1', message: 'plain text' }],
    },
    'an empty providers key': { files: { cloud: 'providers:\n' }, findings: [{ at: 'cloud:1', message: 'is empty' }] },
  },
});
