import { testRule, withProfiles } from '../testing.ts';
import rule from './provider-with-driver.ts';

testRule(rule, {
  valid: {
    'a profile that extends': { files: withProfiles('a:\n  provider: metal\nb:\n  extends: a\n  provider: aws:ec2\n') },
  },
  invalid: {
    'a plain profile, with its child': {
      files: withProfiles('a:\n  provider: aws:ec2\nb:\n  extends: a\n'),
      fixed: { 'cloud.profiles': 'a:\n  provider: aws\nb:\n  extends: a\n' },
      findings: [{ at: 'cloud.profiles:2', message: 'profiles "a" and "b"', help: 'just "aws"' }],
    },
    'one whose provider is out of sight': {
      files: { 'cloud.profiles': 'a:\n  provider: aws:ec2\n' },
      fixed: { 'cloud.profiles': 'a:\n  provider: aws\n' },
      findings: [{ at: 'cloud.profiles:2', message: 'silently drops' }],
    },
  },
});
