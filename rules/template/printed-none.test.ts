import { testRule } from '../testing.ts';
import rule from './printed-none.ts';

testRule(rule, {
  valid: {
    'a value that is tested': {
      files: {
        'salt/app/init.sls':
          '{% set owner = none %}\n/etc/app:\n  file.managed:\n    - contents: {% if owner %}{{ owner }}{% endif %}\n',
      },
    },
    'a default that pillar may replace': {
      files: { 'salt/app/init.sls': "/etc/app:\n  file.managed:\n    - contents: {{ pillar.get('a', none) }}\n" },
    },
    json: {
      files: {
        'salt/app/init.sls': '{% set owner = none %}\n/etc/app:\n  file.managed:\n    - contents: {{ owner | json }}\n',
      },
    },
  },
  invalid: {
    'None alone': {
      files: {
        'salt/app/init.sls': '{% set owner = none %}\n/etc/app:\n  file.managed:\n    - contents: {{ owner }}\n',
      },
      findings: [{ at: 'salt/app/init.sls:4', message: 'is None' }],
      fixed: {
        'salt/app/init.sls': '{% set owner = none %}\n/etc/app:\n  file.managed:\n    - contents: {{ owner | json }}\n',
      },
    },
    'None in a mapping': {
      files: { 'salt/app/init.sls': "/etc/app:\n  file.managed:\n    - contents: {{ {'a': none} }}\n" },
      findings: [{ at: 'salt/app/init.sls:3', message: 'holds None', severity: 'info' }],
      fixed: { 'salt/app/init.sls': "/etc/app:\n  file.managed:\n    - contents: {{ {'a': none} | json }}\n" },
    },
  },
});
