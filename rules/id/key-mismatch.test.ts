import { testRule, withMap } from '../testing.ts';
import rule from './key-mismatch.ts';

const site = (host, domain = 'lab', more = '') => ({
  files: withMap(`web:\n  - ${host}\n`, {
    'cloud.profiles': `web:\n  provider: metal\n  minion:\n    append_domain: ${domain}\n${more}`,
  }),
});

testRule(rule, {
  valid: {
    'a short name': site('web1'),
    'a VM that gets no minion': site('web1.lab', 'lab', '  deploy: False\n'),
    'a key that a name setting replaces': site('web1.lab: {name: web1}'),
  },
  invalid: {
    'a name that has the domain': { ...site('web1.lab'), findings: [{ at: 'site.map:2', message: '"web1.lab.lab"' }] },
    'a name that only ends like it': {
      ...site('web-lab'),
      findings: [{ at: 'site.map:2', message: 'calls itself "web-lab"' }],
    },
    'an empty domain': { ...site('web1', "''"), findings: [{ at: 'cloud.profiles:4', message: '"NAME."' }] },
  },
});
