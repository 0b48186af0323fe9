import { testRule, withProfiles } from '../testing.ts';
import rule from './setting-change.ts';

const chain = withProfiles('a:\n  provider: metal\n  grains:\n    x: 1\nb:\n  extends: a\n  grains:\n    z: 2\n');

testRule(rule, {
  valid: {
    'releases that load alike': { files: chain, from: '2017.7.0' },
  },
  invalid: {
    'an octal number': {
      files: withProfiles('a:\n  provider: metal\n  grains:\n    mode: 0755\n'),
      from: '2017.7.8',
      findings: [{ at: 'cloud.profiles:4', message: 'as the number 755, where it was the number 493' }],
    },
    'a merge that gets deep': {
      files: chain,
      from: '2016.11.10',
      findings: [{ at: 'cloud.profiles:4', message: 'gives profile "b" this grains.x as well' }],
    },
    'lists that get joined': {
      files: { 'cloud.profiles.d/a.conf': 'a:\n  b: [1]\n', 'cloud.profiles.d/b.conf': 'a:\n  b: [2]\n' },
      from: '2016.11.10',
      findings: [{ at: 'cloud.profiles.d/b.conf:2', message: 'reads b of profile "a"', help: 'joined' }],
    },
  },
});
