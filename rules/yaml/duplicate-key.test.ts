import { testRule, withMap, withProfiles } from '../testing.ts';
import rule from './duplicate-key.ts';

const twice = withProfiles('web:\n  size: a\n  size: b\n');

testRule(rule, {
  valid: {
    'a key that overrides a merged one': { files: withProfiles('a: &a\n  size: a\nb:\n  <<: *a\n  size: b\n') },
    'a number and a string that look alike': { files: withProfiles("a:\n  1: a\n  '1': b\n") },
    'a key in two branches of a template': {
      files: { 'cloud.profiles.j2': 'a:\n{% if x %}\n  size: a\n{% endif %}\n{% if y %}\n  size: b\n{% endif %}\n' },
    },
  },
  invalid: {
    'a repeated key': {
      files: twice,
      findings: [{ at: 'cloud.profiles:3:3', message: '"size" is set twice, so every', help: 'cloud.profiles:2' }],
    },
    'the same before 2018.3.0': {
      files: twice,
      version: '2017.7.8',
      findings: [{ at: 'cloud.profiles:3', severity: 'warning', message: 'keeps the last' }],
    },
    'a map on any release': {
      files: withMap('web: [a]\nweb: [b]\n'),
      version: '2016.11.10',
      findings: [{ at: 'site.map:2', message: 'takes the map as empty' }],
    },
    'a key from two anchors': {
      files: withProfiles('a: &a\n  size: a\nb: &b\n  size: b\nc:\n  <<: [*a, *b]\n'),
      findings: [{ at: 'cloud.profiles:4', message: 'two merged mappings' }],
    },
    'names far apart in a long file': {
      files: withProfiles(`${Array.from({ length: 200 }, (_, n) => `p${n}: {}\n`).join('')}p3: {}\n`),
      findings: [{ at: 'cloud.profiles:201', message: '"p3"', help: 'cloud.profiles:4' }],
    },
  },
});
