import { testRule, withMap } from '../testing.ts';
import rule from './second-master.ts';

const master = (name) => `  - ${name}:\n      make_master: true\n`;

testRule(rule, {
  valid: {
    'one in each map': { files: withMap(`web:\n${master('a')}`, { 'more.map': `web:\n${master('b')}` }) },
  },
  invalid: {
    'two in one': {
      files: withMap(`web:\n${master('a')}${master('b')}`),
      findings: [{ at: 'site.map:5', message: 'Only "a"' }],
    },
  },
});
