import { testRule, withProfiles } from '../testing.ts';
import rule from './bad-name.ts';

testRule(rule, {
  valid: {
    'flat settings in the cloud file': { files: { cloud: 'keysize: 2048\nEC2.id: a\naws_region: b\n' } },
    'flat settings among the providers of an old release': {
      files: { 'cloud.providers': 'EC2.id: a\n' },
      version: '2014.7.2',
    },
    'a dot in a profile': { files: withProfiles('ubuntu-22.04:\n  provider: metal\n') },
    'a dot under providers in the cloud file': { files: { cloud: 'providers:\n  a.b:\n    driver: saltify\n' } },
  },
  invalid: {
    'a setting with the name of a cloud in capitals': {
      files: { cloud: 'keysize: 2048\nMY_AWS_REGION: a\n' },
      findings: [{ at: 'cloud:2', message: 'the "AWS" in "MY_AWS_REGION"' }],
    },
    'flat settings among the providers, once': {
      files: { 'cloud.providers': 'EC2.id: a\nEC2.key: b\n' },
      findings: [{ at: 'cloud.providers:1', message: 'for a provider' }],
    },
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
