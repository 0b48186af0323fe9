import { SALTIFY, testRule, withProfiles } from '../testing.ts';
import rule from './extends-order.ts';

const inOrder = withProfiles('a:\n  provider: metal\nb:\n  extends: a\nc:\n  extends: b\n');

testRule(rule, {
  valid: {
    'a chain in order': { files: inOrder },
    'the same on Python 3 by choice': { files: inOrder, version: '3000', python: 3 },
  },
  invalid: {
    'a child that finds no provider': {
      files: withProfiles('c:\n  extends: b\nb:\n  extends: a\na:\n  provider: metal\n'),
      findings: [{ at: 'cloud.profiles:2', message: 'every salt-cloud command fails', help: 'below cloud.profiles:3' }],
    },
    'a child that misses settings': {
      files: withProfiles('c:\n  extends: b\nb:\n  extends: a\n  provider: metal\na:\n  provider: metal\n'),
      findings: [{ at: 'cloud.profiles:2', message: 'none of the settings of "a"' }],
    },
    'providers out of order': {
      files: {
        'cloud.providers': `c:\n  extends: b:saltify\nb:\n  driver: saltify\n  extends: metal:saltify\n${SALTIFY}`,
      },
      findings: [{ at: 'cloud.providers:2', message: 'none of the settings of "metal"' }],
    },
    'any chain on Python 2': {
      files: inOrder,
      version: '2016.11.10',
      findings: [{ at: 'cloud.profiles:6', severity: 'warning', message: 'hash order' }],
    },
  },
});
