import { testRule } from '../testing.ts';
import rule from './changed-grain.ts';

testRule(rule, {
  valid: {
    'an earlier release': {
      files: { 'salt/app/init.sls': '/etc/app:\n  file.managed:\n    - contents: {{ grains.server_id }}\n' },
      version: '3000',
    },
    'another grain': {
      files: { 'salt/app/init.sls': '/etc/app:\n  file.managed:\n    - contents: {{ grains.id }}\n' },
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
      findings: [{ at: 'salt/app/init.sls:3', message: 'a new number' }],
    },
  },
});
