import { testRule } from '../testing.ts';
import rule from './removed-dict-method.ts';

testRule(rule, {
  valid: {
    'Python 2': {
      files: {
        'salt/app/init.sls':
          '{% for k, v in pillar.a.iteritems() %}\n/etc/{{ k }}:\n  file.managed:\n    - contents: {{ v }}\n{% endfor %}\n',
      },
      version: '3000',
      python: 2,
    },
    'a branch for Python 2': {
      files: {
        'salt/app/init.sls':
          '{% if grains.pythonversion[0] == 2 %}\n{% for k, v in pillar.a.iteritems() %}\n/etc/{{ k }}:\n  file.managed:\n    - contents: {{ v }}\n{% endfor %}\n{% endif %}\n',
      },
      version: '3000',
    },
    text: { files: { 'salt/app/init.sls': '/etc/app:\n  file.managed:\n    - contents: a.iteritems()\n' } },
    'a test for the method': {
      files: {
        'salt/app/init.sls':
          '{% if pillar.a.iteritems is defined %}\n{% for k, v in pillar.a.iteritems() %}\n/etc/{{ k }}:\n  file.managed:\n    - contents: {{ v }}\n{% endfor %}\n{% endif %}\n',
      },
    },
  },
  invalid: {
    'the first of an iterator': {
      files: { 'salt/app/init.sls': '{% set k = pillar.a.iterkeys().next() %}\napp: pkg.installed\n' },
      findings: [{ at: 'salt/app/init.sls:1', message: 'no iterkeys()' }],
      fixed: { 'salt/app/init.sls': '{% set k = (pillar.a.keys() | first) %}\napp: pkg.installed\n' },
    },
    iteritems: {
      files: {
        'salt/app/init.sls':
          '{% for k, v in pillar.a.iteritems() %}\n/etc/{{ k }}:\n  file.managed:\n    - contents: {{ v }}\n{% endfor %}\n',
      },
      findings: [{ at: 'salt/app/init.sls:1', message: 'no iteritems()' }],
      fixed: {
        'salt/app/init.sls':
          '{% for k, v in pillar.a.items() %}\n/etc/{{ k }}:\n  file.managed:\n    - contents: {{ v }}\n{% endfor %}\n',
      },
    },
    'either Python': {
      files: {
        'salt/app/init.sls':
          '{% for k, v in pillar.a.iteritems() %}\n/etc/{{ k }}:\n  file.managed:\n    - contents: {{ v }}\n{% endfor %}\n',
      },
      version: '3000',
      findings: [{ at: 'salt/app/init.sls:1', message: 'if it runs on Python 3', severity: 'warning' }],
      fixed: {
        'salt/app/init.sls':
          '{% for k, v in pillar.a.items() %}\n/etc/{{ k }}:\n  file.managed:\n    - contents: {{ v }}\n{% endfor %}\n',
      },
    },
    has_key: {
      files: {
        'salt/app/init.sls':
          "{% if not pillar.has_key('a') or pillar.b.has_key('c' ~ d) == true %}\napp:\n  pkg.installed: []\n{% endif %}\n",
      },
      findings: [
        { at: 'salt/app/init.sls:1', message: 'no has_key()' },
        { at: 'salt/app/init.sls:1', message: 'no has_key()' },
      ],
      fixed: {
        'salt/app/init.sls':
          "{% if not 'a' in pillar or (('c' ~ d) in pillar.b) == true %}\napp:\n  pkg.installed: []\n{% endif %}\n",
      },
    },
    'a salt-cloud map': {
      files: {
        'cloud.profiles': 'web:\n  provider: metal\n',
        'cloud.maps.d/site.map': 'web:\n{% for k in opts.iterkeys() %}\n  - {{ k }}\n{% endfor %}\n',
      },
      findings: [{ at: 'cloud.maps.d/site.map:2', message: 'no iterkeys()' }],
      fixed: { 'cloud.maps.d/site.map': 'web:\n{% for k in opts.keys() %}\n  - {{ k }}\n{% endfor %}\n' },
    },
  },
});
