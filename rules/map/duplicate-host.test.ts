import { testRule, withMap } from '../testing.ts';
import rule from './duplicate-host.ts';

testRule(rule, {
  valid: {
    'one host in two maps': { files: withMap('web: [a]\n', { 'more.map': 'db: [a]\n' }) },
    'computed names': { files: withMap('web:\n  - a{{ opts.x }}\n  - a{{ opts.z }}\n') },
  },
  invalid: {
    'two profiles': {
      files: withMap('web: [a]\ndb: [a]\n'),
      findings: [{ at: 'site.map:2', message: 'already listed at site.map:1' }],
    },
    'a plain repeat': {
      files: withMap('web:\n  - a\n  - a\n'),
      findings: [{ at: 'site.map:3', severity: 'warning', message: '"a"' }],
    },
    'a loop that forgets its variable': {
      files: withMap('web:\n{% for n in range(3) %}\n  - a\n{% endfor %}\n'),
      findings: [{ at: 'site.map:3', message: 'each round' }],
    },
  },
});
