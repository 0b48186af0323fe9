import { testRule } from '../testing.ts';
import rule from './unavailable-filter.ts';

testRule(rule, {
  valid: {
    'what the release has': {
      files: {
        'salt/app/init.sls':
          '/etc/app:\n  file.managed:\n    - contents: {{ pillar.a | flatten | items | list | tojson }}\n',
      },
    },
    'a branch for newer releases': {
      files: {
        'salt/app/init.sls':
          '/etc/app:\n  file.managed:\n    - contents: {% if grains.saltversioninfo >= [3005] %}{{ pillar.a | flatten }}{% endif %}\n',
      },
      version: '3004',
    },
  },
  invalid: {
    'a filter of a later Salt': {
      files: { 'salt/app/init.sls': '/etc/app:\n  file.managed:\n    - contents: {{ pillar.a | to_entries }}\n' },
      findings: [{ at: 'salt/app/init.sls:3', message: 'has no filter "to_entries"' }],
    },
    'one that was renamed': {
      files: { 'salt/app/init.sls': "{% if '/a' | is_empty_file %}\napp:\n  pkg.installed: []\n{% endif %}\n" },
      from: '2017.7.8',
      version: '2018.3.4',
      findings: [{ at: 'salt/app/init.sls:1', message: '"is_empty_file"' }],
    },
    'one that nobody has': {
      files: { 'salt/app/init.sls': '/etc/app:\n  file.managed:\n    - contents: {{ pillar.a | to_json }}\n' },
      findings: [{ at: 'salt/app/init.sls:3', message: 'Neither Salt nor Jinja', severity: 'warning' }],
    },
    "one that depends on the system's Jinja": {
      files: { 'salt/app/init.sls': '/etc/app:\n  file.managed:\n    - contents: {{ pillar.a | tojson }}\n' },
      version: '2017.7.8',
      findings: [{ at: 'salt/app/init.sls:3', message: 'needs Jinja 2.9', severity: 'info' }],
    },
    'one that Python 2 cannot have': {
      files: { 'salt/app/init.sls': '{% if pillar.a | items %}\napp:\n  pkg.installed: []\n{% endif %}\n' },
      version: '3000',
      python: 2,
      findings: [{ at: 'salt/app/init.sls:1', message: 'does not run on Python 2' }],
    },
  },
});
