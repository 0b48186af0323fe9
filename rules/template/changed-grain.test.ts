import { testRule } from '../testing.ts';
import rule from './changed-grain.ts';

testRule(rule, {
  valid: {
    'an earlier release': {
      files: { 'salt/app/init.sls': '/etc/app:\n  file.managed:\n    - contents: {{ grains.server_id }}\n' },
      from: '2019.2.0',
      version: '3000',
    },
    'an upgrade that starts after the change': {
      files: { 'salt/app/init.sls': '/etc/app:\n  file.managed:\n    - contents: {{ grains.server_id }}\n' },
      from: '3001',
      version: '3006',
    },
    'another grain': {
      files: { 'salt/app/init.sls': '/etc/app:\n  file.managed:\n    - contents: {{ grains.id }}\n' },
      from: '3000',
      version: '3006',
    },
  },
  invalid: {
    'server_id, once': {
      files: {
        'salt/app/init.sls':
          '/etc/app:\n  file.managed:\n    - contents: {{ grains.server_id }}-{{ grains.server_id }}\n',
      },
      from: '3000',
      version: '3001',
      findings: [{ at: 'salt/app/init.sls:3', message: 'a new number', severity: 'warning' }],
    },
  },
});
