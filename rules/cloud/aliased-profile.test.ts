import { testRule, withProfiles } from '../testing.ts';
import rule from './aliased-profile.ts';

testRule(rule, {
  valid: {
    'a merge key': { files: withProfiles('a: &a\n  provider: metal\nb:\n  <<: *a\n') },
  },
  invalid: {
    'an alias': {
      files: withProfiles('a: &a\n  provider: metal\nb: *a\n'),
      findings: [{ at: 'cloud.profiles:3', message: 'silently drops' }],
    },
    'an alias of a child': {
      files: withProfiles('a:\n  provider: metal\nb: &b\n  extends: a\nc: *b\n'),
      findings: [{ at: 'cloud.profiles:5', message: 'every salt-cloud command fails' }],
    },
  },
});
