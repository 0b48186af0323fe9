import { testRule, withMap } from '../testing.ts';
import rule from './include.ts';

testRule(rule, {
  valid: {
    'a host of that name': { files: withMap('web: [include]\n') },
  },
  invalid: {
    'a top-level include': {
      files: withMap('include: [more.map]\nweb: [a]\n'),
      findings: [{ at: 'site.map:1', message: 'comes out empty' }],
    },
  },
});
