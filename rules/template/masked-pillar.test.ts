import { testRule } from '../testing.ts';
import rule from './masked-pillar.ts';

testRule(rule, {
  valid: {
    'a later release': {
      files: {
        'salt/app/init.sls': '/etc/app:\n  file.managed:\n    - contents: {{ pillar.tools }}\n',
        'pillar/top.sls': "base:\n  '*':\n    - app\n",
        'pillar/app.sls': 'tools: [curl, git]\n',
      },
      version: '3008.1',
    },
    'copies, scalars and serialised lists': {
      files: {
        'salt/app/init.sls':
          "/etc/app:\n  file.managed:\n    - contents: [{{ salt['pillar.get']('tools') }}, {{ pillar.tools | list }}, {{ pillar.tools[0] }}, {{ pillar.tools | tojson }}]\n",
        'pillar/top.sls': "base:\n  '*':\n    - app\n",
        'pillar/app.sls': 'tools: [curl, git]\n',
      },
      version: '3008.0',
    },
  },
  invalid: {
    'a list': {
      files: {
        'salt/app/init.sls': '/etc/app:\n  file.managed:\n    - contents: {{ pillar.tools }}\n',
        'pillar/top.sls': "base:\n  '*':\n    - app\n",
        'pillar/app.sls': 'tools: [curl, git]\n',
      },
      version: '3008.0',
      findings: [{ at: 'salt/app/init.sls:3', message: 'comes out with asterisks' }],
      fixed: { 'salt/app/init.sls': '/etc/app:\n  file.managed:\n    - contents: {{ pillar.tools | tojson }}\n' },
    },
    'a mapping, which may hold a list': {
      files: {
        'salt/app/init.sls': "/etc/app:\n  file.managed:\n    - contents: {{ pillar.get('a') }}\n",
        'pillar/top.sls': "base:\n  '*':\n    - app\n",
        'pillar/app.sls': 'a: {b: c}\n',
      },
      version: '3008.0',
      findings: [{ at: 'salt/app/init.sls:3', message: 'may come out', severity: 'warning' }],
      fixed: { 'salt/app/init.sls': "/etc/app:\n  file.managed:\n    - contents: {{ pillar.get('a') | tojson }}\n" },
    },
  },
});
