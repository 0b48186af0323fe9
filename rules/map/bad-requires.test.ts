import { testRule, withMap } from '../testing.ts';
import rule from './bad-requires.ts';

const requiring = (value) => withMap(`web:\n  - web1:\n      requires: ${value}\ndb:\n  - db-01:\n      size: a\n`);
const stops = (value, message) => ({ files: requiring(value), findings: [{ at: 'site.map:3', message }] });

testRule(rule, {
  valid: {
    'a host further down': { files: requiring('[db-01]') },
    'a host that may be computed': { files: withMap('web:\n  - a:\n      requires: [b]\n  - "{{ opts.x }}"\n') },
  },
  invalid: {
    'a mapping whose key is no host': {
      files: withMap('web:\n  - a:\n      requires: {b: }\n'),
      findings: [{ at: 'site.map:3', message: 'requires "b"' }],
    },
    'an unknown host': {
      files: requiring('[db01]'),
      findings: [{ at: 'site.map:3', message: '"db01"', help: '"db-01"' }],
    },
    'a string': stops('db-01', 'instead of a list'),
    'an empty list': stops('[]', 'empty list'),
    'a circle': {
      files: withMap('web:\n  - a:\n      requires: [b]\n  - b:\n      map_requires: [a]\n'),
      findings: [{ at: 'site.map:3', message: '"a" -> "b" -> "a"' }],
    },
  },
});
