import { testRule, withProfiles } from '../testing.ts';
import rule from './malformed-definition.ts';

testRule(rule, {
  valid: {
    'a list of drivers': { files: { 'cloud.providers': 'a:\n  - driver: saltify\n' } },
    'a body that a template prints': { files: { 'cloud.profiles.j2': 'web:\n  {{ body }}\n' } },
  },
  invalid: {
    'a profile that lost its indentation, once': {
      files: withProfiles('web:\nprovider: metal\nsize: a\n'),
      findings: [{ at: 'cloud.profiles:1', message: 'nothing under it' }],
    },
    'a provider with no body': {
      files: { 'cloud.providers': 'metal:\n' },
      findings: [{ at: 'cloud.providers:1', message: '"metal" has nothing under it' }],
    },
    'a setting at the top level': {
      files: withProfiles('web:\n  provider: metal\nsize: large\n'),
      findings: [{ at: 'cloud.profiles:3', message: '"size" is a single value' }],
    },
    'a profile written as a list': {
      files: withProfiles('web:\n  - provider: metal\n'),
      findings: [{ at: 'cloud.profiles:1', message: 'a list', help: 'no dashes' }],
    },
  },
});
