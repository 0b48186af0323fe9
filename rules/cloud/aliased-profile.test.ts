import { testRule, withProfiles } from '../testing.ts';
import rule from './aliased-profile.ts';

testRule(rule, {
  valid: {
    'a merge key': { files: withProfiles('a: &a\n  provider: metal\nb:\n  <<: *a\n') },
  },
  invalid: {
    'aliases of a child that names its provider': {
      files: withProfiles('a:\n  provider: metal\nb: &b\n  extends: a\n  provider: metal\nc: *b\nd: *b\n'),
      findings: [
        { at: 'cloud.profiles:6', message: 'ignores its extends' },
        { at: 'cloud.profiles:7', message: 'silently drops' },
      ],
    },
    'an alias': {
      files: withProfiles('a: &a\n  provider: metal\nb: *a\n'),
      findings: [{ at: 'cloud.profiles:3', message: 'silently drops it, and cannot create "a"' }],
    },
    'an alias of a child': {
      files: withProfiles('a:\n  provider: metal\nb: &b\n  extends: a\nc: *b\n'),
      findings: [{ at: 'cloud.profiles:5', message: 'every salt-cloud command fails' }],
    },
  },
});
