import { testRule } from '../testing.ts';
import rule from './duplicate-driver.ts';

testRule(rule, {
  valid: {
    'an entry that completes another of its alias': {
      files: { 'cloud.providers': 'a:\n  - driver: saltify\n  - extends: a:saltify\n' },
    },
    'two drivers': { files: { 'cloud.providers': 'a:\n  - driver: saltify\n  - driver: vagrant\n' } },
  },
  invalid: {
    'an inherited driver that is there already': {
      files: { 'cloud.providers': 'b:\n  driver: saltify\na:\n  - extends: b:saltify\n  - driver: saltify\n' },
      findings: [{ at: 'cloud.providers:4', message: 'silently replaces' }],
    },
    'one driver twice': {
      files: { 'cloud.providers': 'a:\n  - driver: saltify\n  - driver: saltify\n' },
      findings: [{ at: 'cloud.providers:3', message: 'saltify entry at cloud.providers:2' }],
    },
  },
});
