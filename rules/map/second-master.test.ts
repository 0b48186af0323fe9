import { testRule, withMap } from '../testing.ts';
import rule from './second-master.ts';

const master = (name) => `  - ${name}:\n      make_master: true\n`;

testRule(rule, {
  valid: {
    'one in each map': { files: withMap(`web:\n${master('a')}`, { 'more.map': `web:\n${master('b')}` }) },
  },
  invalid: {
    'a first one that has to wait': {
      files: withMap('web:\n  - a: {make_master: true, requires: [b]}\n  - b: {make_master: true}\n'),
      findings: [{ at: 'site.map:2', message: 'Only "b"' }],
    },
    'two in one': {
      files: withMap(`web:\n${master('a')}${master('b')}`),
      findings: [{ at: 'site.map:5', message: 'Only "a"' }],
    },
  },
});
