import { testRule } from '../testing.ts';
import rule from './text-as-bytes.ts';

testRule(rule, {
  valid: {
    'Python 2': {
      files: { 'salt/app/init.sls': '/etc/app:\n  file.managed:\n    - contents: {{ grains.id.decode() }}\n' },
      version: '3000',
      python: 2,
    },
    'bytes that are decoded or consumed': {
      files: {
        'salt/app/init.sls':
          '/etc/app:\n  file.managed:\n    - contents: {{ grains.id.encode().decode() }}{{ grains.id.encode() | base64_encode }}\n',
      },
    },
  },
  invalid: {
    'decoding a string': {
      files: { 'salt/app/init.sls': "/etc/app:\n  file.managed:\n    - contents: {{ grains.id.decode('utf-8') }}\n" },
      findings: [{ at: 'salt/app/init.sls:3', message: 'no decode()' }],
      fixed: { 'salt/app/init.sls': '/etc/app:\n  file.managed:\n    - contents: {{ grains.id }}\n' },
    },
    'printed bytes': {
      files: { 'salt/app/init.sls': '/etc/app:\n  file.managed:\n    - contents: {{ grains.id.encode() }}\n' },
      findings: [{ at: 'salt/app/init.sls:3', message: "as b'...'" }],
      fixed: { 'salt/app/init.sls': '/etc/app:\n  file.managed:\n    - contents: {{ grains.id }}\n' },
    },
    'a binary codec': {
      files: { 'salt/app/init.sls': "/etc/app:\n  file.managed:\n    - contents: {{ pillar.a.encode('base64') }}\n" },
      findings: [{ at: 'salt/app/init.sls:3', message: 'only text encodings' }],
    },
  },
});
