import { testRule, withProfiles } from '../testing.ts';
import rule from './missing-provider.ts';

testRule(rule, {
  valid: {
    'an inherited provider': { files: withProfiles('a:\n  provider: metal\nb:\n  extends: a\n') },
  },
  invalid: {
    'a profile in a skipped file, as a warning': {
      files: { 'cloud.profiles.d/a.yml': 'a:\n  driver: b\n' },
      findings: [{ at: 'cloud.profiles.d/a.yml:2', severity: 'warning', message: 'If Salt were to read this file' }],
    },
    'driver in its place': {
      files: withProfiles('a:\n  driver: metal\n'),
      findings: [{ at: 'cloud.profiles:2', message: 'neither provider nor extends', help: 'belongs in the provider' }],
    },
    'a slip': {
      files: withProfiles('a:\n  provder: metal\n'),
      findings: [{ at: 'cloud.profiles:2', message: '"a"', help: 'rename "provder"' }],
    },
    'a base, and not its child': {
      files: withProfiles('a:\n  size: b\nb:\n  extends: a\n'),
      findings: [{ at: 'cloud.profiles:1', message: '"a"', help: 'only others build on' }],
    },
    'an empty provider': {
      files: withProfiles('a:\n  provider:\n'),
      findings: [{ at: 'cloud.profiles:2', message: 'is empty' }],
    },
  },
});
