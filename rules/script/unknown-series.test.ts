import { testRule } from '../testing.ts';
import rule from './unknown-series.ts';
import { BOOTSTRAP, bootstrapScript } from './testing.ts';

testRule(rule, {
  valid: {
    'a series in the list': { ...bootstrapScript('echo "$1" | grep -E \'^(latest|3006|3007)$\''), version: '3007.1' },
    'an older series': { ...bootstrapScript('echo "$1" | grep -E \'^(latest|3006|3007)$\''), version: '3004' },
    'a longer list': { ...bootstrapScript('echo "$1" | grep -E \'^(latest|3006|3007|3008)$\''), version: '3008.2' },
    'the list of classic packages': {
      ...bootstrapScript('echo "$1" | grep -E \'^(latest|3003|3004)$\''),
      version: '3008.2',
    },
  },
  invalid: {
    'a newer series': {
      ...bootstrapScript('echo "$1" | grep -E \'^(latest|3006|3007)$\''),
      version: '3008.2',
      findings: [{ at: `${BOOTSTRAP}:4`, message: 'takes "3008" for an exact version', help: 'stable 3008.2' }],
    },
  },
});
