import { testRule } from '../testing.ts';
import rule from './container-in-text.ts';

const ON_PYTHON_2 = { version: '2019.2.0', python: 2 } as const;

testRule(rule, {
  valid: {
    'an upgrade that starts on Python 3': {
      files: { 'salt/app/init.sls': '/etc/app:\n  file.managed:\n    - contents: "{{ grains.ipv4 }}"\n' },
      from: '3001',
      version: '3006',
    },
    'Python 3': { files: { 'salt/app/init.sls': '/etc/app:\n  file.managed:\n    - contents: "{{ grains.ipv4 }}"\n' } },
    'a whole value': {
      files: { 'salt/app/init.sls': '/etc/app:\n  file.managed:\n    - contents: {{ grains.ipv4 }}\n' },
      ...ON_PYTHON_2,
    },
    'joined items': {
      files: { 'salt/app/init.sls': '/etc/app:\n  file.managed:\n    - contents: "{{ grains.ipv4 | join }}"\n' },
      ...ON_PYTHON_2,
    },
  },
  invalid: {
    'an upgrade that leaves Python 2': {
      files: { 'salt/app/init.sls': '/etc/app:\n  file.managed:\n    - contents: "{{ grains.ipv4 }}"\n' },
      from: '2019.2.0',
      version: '3006',
      findings: [{ at: 'salt/app/init.sls:3', message: 'loses its u', severity: 'warning' }],
    },
    quotes: {
      files: { 'salt/app/init.sls': '/etc/app:\n  file.managed:\n    - contents: "{{ grains.ipv4 }}"\n' },
      ...ON_PYTHON_2,
      findings: [{ at: 'salt/app/init.sls:3', message: 'inside text' }],
    },
    'a block scalar': {
      files: { 'salt/app/init.sls': '/etc/app:\n  file.managed:\n    - contents: |\n        a = {{ grains.ipv4 }}\n' },
      ...ON_PYTHON_2,
      findings: [{ at: 'salt/app/init.sls:4', message: 'inside text' }],
    },
  },
});
