import { testRule, withMap } from '../testing.ts';
import rule from './misindented-overrides.ts';

testRule(rule, {
  valid: {
    'two hosts in one item': { files: withMap('web:\n  - a:\n    b:\n') },
  },
  invalid: {
    'a mapping': {
      files: withMap('web:\n  - a:\n    grains:\n      b: c\n'),
      findings: [{ at: 'site.map:3', message: 'creates extra VM "grains"' }],
    },
    'a string': {
      files: withMap('web:\n  - a:\n    anything: b\n'),
      findings: [{ at: 'site.map:3', message: 'whole map as empty' }],
    },
  },
});
