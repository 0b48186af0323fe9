import { testRule } from '../testing.ts';
import rule from './dict-view-as-list.ts';

testRule(rule, {
  valid: {
    'Python 2': {
      files: {
        'salt/app/init.sls':
          '{% set names = pillar.a.keys() %}\n/etc/app:\n  file.managed:\n    - contents: {{ names[0] }}\n',
      },
      version: '3000',
      python: 2,
    },
    'what a view allows': {
      files: {
        'salt/app/init.sls':
          '{% set names = pillar.a.keys() %}\n/etc/app:\n  file.managed:\n    - contents: {{ (names | list)[0] }}{{ names | first }}{{ names | length }}{{ names | sort | join }}\n',
      },
    },
  },
  invalid: {
    'an item with a default, which always takes over': {
      files: { 'salt/app/init.sls': "app:\n  pkg.installed:\n    - name: {{ {'a': 1}.keys()[0] | default('b') }}\n" },
      findings: [{ at: 'salt/app/init.sls:3', message: 'never defined' }],
      fixed: {
        'salt/app/init.sls': "app:\n  pkg.installed:\n    - name: {{ ({'a': 1}.keys() | list)[0] | default('b') }}\n",
      },
    },
    'an index': {
      files: {
        'salt/app/init.sls':
          '{% set names = pillar.a.keys() %}\n/etc/app:\n  file.managed:\n    - contents: {{ names[0] }}\n',
      },
      findings: [{ at: 'salt/app/init.sls:4', message: 'indexing it fails' }],
      fixed: {
        'salt/app/init.sls':
          '{% set names = pillar.a.keys() %}\n/etc/app:\n  file.managed:\n    - contents: {{ (names | list)[0] }}\n',
      },
    },
    'a sum and a comparison': {
      files: {
        'salt/app/init.sls':
          "{% if pillar.keys() + ['a'] or pillar.values() == ['a'] %}\napp:\n  pkg.installed: []\n{% endif %}\n",
      },
      findings: [
        { at: 'salt/app/init.sls:1', message: 'adding it fails' },
        { at: 'salt/app/init.sls:1', message: 'never equals' },
      ],
      fixed: {
        'salt/app/init.sls':
          "{% if pillar.keys() | list + ['a'] or pillar.values() | list == ['a'] %}\napp:\n  pkg.installed: []\n{% endif %}\n",
      },
    },
    'sorting in place': {
      files: {
        'salt/app/init.sls':
          '{% set names = pillar.a.keys() %}\n{% do names.sort() %}\n/etc/app:\n  file.managed:\n    - contents: a\n',
      },
      findings: [{ at: 'salt/app/init.sls:2', message: 'calling sort()' }],
      fixed: {
        'salt/app/init.sls':
          '{% set names = pillar.a.keys() | list %}\n{% do names.sort() %}\n/etc/app:\n  file.managed:\n    - contents: a\n',
      },
    },
    'printing and serialising': {
      files: {
        'salt/app/init.sls':
          '{% set names = pillar.a.keys() %}\n/etc/app:\n  file.managed:\n    - contents: [{{ names }}, {{ names | tojson }}]\n',
      },
      findings: [
        { at: 'salt/app/init.sls:4', message: 'dict_keys' },
        { at: 'salt/app/init.sls:4', message: 'tojson filter fails' },
      ],
      fixed: {
        'salt/app/init.sls':
          '{% set names = pillar.a.keys() %}\n/etc/app:\n  file.managed:\n    - contents: [{{ names | list }}, {{ names | list | tojson }}]\n',
      },
    },
  },
});
