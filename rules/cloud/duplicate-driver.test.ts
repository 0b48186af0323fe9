import { testRule } from '../testing.ts';
import rule from './duplicate-driver.ts';

testRule(rule, {
  valid: {
    'two drivers': { files: { 'cloud.providers': 'a:\n  - driver: saltify\n  - driver: vagrant\n' } },
  },
  invalid: {
    'one driver twice': {
      files: { 'cloud.providers': 'a:\n  - driver: saltify\n  - driver: saltify\n' },
      findings: [{ at: 'cloud.providers:3', message: 'saltify entry at cloud.providers:2' }],
    },
  },
});
