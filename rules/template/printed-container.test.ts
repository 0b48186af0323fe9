import { testRule } from '../testing.ts';
import rule from './printed-container.ts';

const ON_PYTHON_2 = { version: '2019.2.0', python: 2 } as const;

testRule(rule, {
  valid: {
    'line breaks that only the encrypted form has': {
      files: {
        'salt/app/init.sls': '/etc/app:\n  file.managed:\n    - contents: {{ pillar.a }}\n',
        'pillar/top.sls': "base:\n  '*':\n    - app\n",
        'pillar/app.sls':
          '#!yaml|gpg\na:\n  - |\n    -----BEGIN PGP MESSAGE-----\n\n    abc\n    -----END PGP MESSAGE-----\n',
      },
    },
    'Python 3': {
      files: {
        'salt/app/init.sls': '/etc/app:\n  file.managed:\n    - contents: {{ pillar.tools }}\n',
        'pillar/top.sls': "base:\n  '*':\n    - app\n",
        'pillar/app.sls': 'tools: [curl, git]\n',
      },
      version: '2019.2.0',
      python: 3,
    },
    'a release that strips the prefix': {
      files: {
        'salt/app/init.sls': '/etc/app:\n  file.managed:\n    - contents: {{ pillar.tools }}\n',
        'pillar/top.sls': "base:\n  '*':\n    - app\n",
        'pillar/app.sls': 'tools: [curl, git]\n',
      },
      version: '2018.3.4',
      python: 2,
    },
    'literals, numbers and empty lists': {
      files: {
        'salt/app/init.sls':
          "/etc/app:\n  file.managed:\n    - contents: [{{ ['a', 'b'] }}, {{ [1, true] }}, {{ [] }}, {{ 'a b'.split() }}, {{ pillar.get('ports', [80]) }}]\n",
      },
      ...ON_PYTHON_2,
    },
    'scalars and serialised values': {
      files: {
        'salt/app/init.sls':
          '/etc/app:\n  file.managed:\n    - contents: [{{ pillar.tools[0] }}, {{ pillar.tools | length }}, {{ pillar.tools | yaml }}]\n',
        'pillar/top.sls': "base:\n  '*':\n    - app\n",
        'pillar/app.sls': 'tools: [curl, git]\n',
      },
      ...ON_PYTHON_2,
    },
    'places that are not a whole value': {
      files: {
        'salt/app/init.sls':
          '# {{ pillar.tools }}\n/etc/app:\n  file.managed:\n    - contents: |\n        a: {{ pillar.tools }}\n    - name: "{{ pillar.tools }}"\n    - user: a\n        {{ pillar.tools }}\n    - group: {{ pillar.tools }} b\n',
        'pillar/top.sls': "base:\n  '*':\n    - app\n",
        'pillar/app.sls': 'tools: [curl, git]\n',
      },
      ...ON_PYTHON_2,
    },
    'a branch for strings': {
      files: {
        'salt/app/init.sls':
          "{% set v = pillar.get('v', []) %}\n/etc/app:\n  file.managed:\n    - contents: {% if v is string %}{{ v }}{% else %}{{ v | tojson }}{% endif %}\n",
      },
      ...ON_PYTHON_2,
    },
    'a branch for older releases': {
      files: {
        'salt/app/init.sls':
          '/etc/app:\n  file.managed:\n    - contents: {% if grains.saltversioninfo < [2019, 2] %}{{ grains.ipv4 }}{% else %}a{% endif %}\n',
      },
      ...ON_PYTHON_2,
    },
    'a macro called inside a block scalar': {
      files: {
        'salt/app/init.sls':
          '{% macro show(v) %}a: {{ v }}{% endmacro %}\n/etc/app:\n  file.managed:\n    - contents: |\n        {{ show(grains.ipv4) }}\n',
      },
      ...ON_PYTHON_2,
    },
    'a scalar and a literal of a formula': {
      files: {
        'salt/app/defaults.yaml': 'port: 80\nusers: [ann]\n',
        'salt/app/map.jinja':
          "{% import_yaml tpldir ~ '/defaults.yaml' as base %}\n{% set app = salt['grains.filter_by']({'Debian': {'own': ['a']}, 'base': base}, base='base', merge=salt['pillar.get']('app')) %}\n",
        'salt/app/init.sls':
          "{% from 'app/map.jinja' import app %}\n/etc/app:\n  file.managed:\n    - contents: [{{ app.port }}, {{ app.own }}]\n",
      },
      ...ON_PYTHON_2,
    },
  },
  invalid: {
    'a line break that goes to a template, which may not read it': {
      files: {
        'salt/app/init.sls':
          "{% set c = {'port': 1, 'motd': 'a\\nb'} %}\n/a:\n  file.managed:\n    - context:\n        c: {{ c }}\n",
      },
      findings: [{ at: 'salt/app/init.sls:5', severity: 'warning', message: 'under "motd"' }],
      fixed: {
        'salt/app/init.sls':
          "{% set c = {'port': 1, 'motd': 'a\\nb'} %}\n/a:\n  file.managed:\n    - context:\n        c: {{ c | tojson }}\n",
      },
    },
    'a list from pillar': {
      files: {
        'salt/app/init.sls': '/etc/app:\n  file.managed:\n    - contents: {{ pillar.tools }}\n',
        'pillar/top.sls': "base:\n  '*':\n    - app\n",
        'pillar/app.sls': 'tools: [curl, git]\n',
      },
      ...ON_PYTHON_2,
      findings: [{ at: 'salt/app/init.sls:3', message: '"pillar.tools" is a list' }],
      fixed: { 'salt/app/init.sls': '/etc/app:\n  file.managed:\n    - contents: {{ pillar.tools | tojson }}\n' },
    },
    'a release that may be on either Python': {
      files: { 'salt/app/init.sls': '/etc/app:\n  file.managed:\n    - contents: {{ grains.ipv4 }}\n' },
      version: '3000',
      findings: [{ at: 'salt/app/init.sls:3', message: 'if it runs on Python 2', severity: 'warning' }],
      fixed: { 'salt/app/init.sls': '/etc/app:\n  file.managed:\n    - contents: {{ grains.ipv4 | tojson }}\n' },
    },
    'defaults merged in a map': {
      files: {
        'salt/app/defaults.yaml': 'port: 80\nusers: [ann]\n',
        'salt/app/map.jinja':
          "{% import_yaml tpldir ~ '/defaults.yaml' as base %}\n{% set app = salt['grains.filter_by']({'Debian': {'own': ['a']}, 'base': base}, base='base', merge=salt['pillar.get']('app')) %}\n",
        'salt/app/init.sls':
          "{% from 'app/map.jinja' import app %}\n/etc/app:\n  file.managed:\n    - contents: {{ app.users }}\n",
      },
      ...ON_PYTHON_2,
      findings: [{ at: 'salt/app/init.sls:4', message: '"app.users" is a list' }],
      fixed: {
        'salt/app/init.sls':
          "{% from 'app/map.jinja' import app %}\n/etc/app:\n  file.managed:\n    - contents: {{ app.users | tojson }}\n",
      },
    },
    'a list built in a loop': {
      files: {
        'salt/app/init.sls':
          "{% set hosts = [] %}{% for n in range(2) %}{% do hosts.append('a' ~ n) %}{% endfor %}\n/etc/app:\n  file.managed:\n    - contents: {{ hosts + ['b'] }}\n",
      },
      ...ON_PYTHON_2,
      findings: [{ at: 'salt/app/init.sls:4', message: 'is a list' }],
      fixed: {
        'salt/app/init.sls':
          "{% set hosts = [] %}{% for n in range(2) %}{% do hosts.append('a' ~ n) %}{% endfor %}\n/etc/app:\n  file.managed:\n    - contents: {{ (hosts + ['b']) | tojson }}\n",
      },
    },
    'keys and the string filter': {
      files: {
        'salt/app/init.sls':
          '/etc/app:\n  file.managed:\n    - contents: [{{ pillar.d.keys() }}, {{ pillar.d | string }}]\n',
        'pillar/top.sls': "base:\n  '*':\n    - app\n",
        'pillar/app.sls': 'd: {a: b}\n',
      },
      ...ON_PYTHON_2,
      findings: [
        { at: 'salt/app/init.sls:3', message: 'is a list' },
        { at: 'salt/app/init.sls:3', message: 'is a mapping' },
      ],
      fixed: {
        'salt/app/init.sls':
          '/etc/app:\n  file.managed:\n    - contents: [{{ pillar.d.keys() | list | tojson }}, {{ pillar.d | tojson }}]\n',
      },
    },
    'an argument of a macro': {
      files: {
        'salt/app/lib.jinja':
          '{% macro write(v) %}\n/etc/app:\n  file.managed:\n    - contents: {{ v }}\n{% endmacro %}\n',
        'salt/app/init.sls': "{% from 'app/lib.jinja' import write %}\n{{ write(grains.ipv4) }}\n",
      },
      ...ON_PYTHON_2,
      findings: [{ at: 'salt/app/lib.jinja:4', message: '"v" is a list' }],
      fixed: {
        'salt/app/lib.jinja':
          '{% macro write(v) %}\n/etc/app:\n  file.managed:\n    - contents: {{ v | tojson }}\n{% endmacro %}\n',
      },
    },
    'an empty default': {
      files: {
        'salt/app/init.sls': "/etc/app:\n  file.managed:\n    - contents: {{ salt['pillar.get']('a:b', []) }}\n",
      },
      ...ON_PYTHON_2,
      findings: [{ at: 'salt/app/init.sls:3', message: 'can be a list', severity: 'warning' }],
      fixed: {
        'salt/app/init.sls':
          "/etc/app:\n  file.managed:\n    - contents: {{ salt['pillar.get']('a:b', []) | tojson }}\n",
      },
    },
    'a value that is looped over': {
      files: {
        'salt/app/init.sls':
          "{% for x in pillar['a'] %}{% endfor %}\n/etc/app:\n  file.managed:\n    - contents: {{ pillar.a }}\n",
      },
      ...ON_PYTHON_2,
      findings: [{ at: 'salt/app/init.sls:4', message: 'used elsewhere', severity: 'warning' }],
      fixed: {
        'salt/app/init.sls':
          "{% for x in pillar['a'] %}{% endfor %}\n/etc/app:\n  file.managed:\n    - contents: {{ pillar.a | tojson }}\n",
      },
    },
    'an argument that takes a container': {
      files: { 'salt/app/init.sls': '/etc/app:\n  file.managed:\n    - context: {{ pillar.a }}\n' },
      ...ON_PYTHON_2,
      findings: [{ at: 'salt/app/init.sls:3', message: 'feeds an argument', severity: 'warning' }],
      fixed: { 'salt/app/init.sls': '/etc/app:\n  file.managed:\n    - context: {{ pillar.a | tojson }}\n' },
    },
    'a variable that the source template loops over': {
      files: {
        'salt/app/a.j2': '{% for x in peer %}{{ x }}{% endfor %}\n',
        'salt/app/init.sls':
          '/etc/app:\n  file.managed:\n    - source: salt://{{ slspath }}/a.j2\n    - template: jinja\n    - context:\n        peer: {{ pillar.a }}\n',
      },
      ...ON_PYTHON_2,
      findings: [{ at: 'salt/app/init.sls:6', message: 'the template that gets it', severity: 'warning' }],
      fixed: {
        'salt/app/init.sls':
          '/etc/app:\n  file.managed:\n    - source: salt://{{ slspath }}/a.j2\n    - template: jinja\n    - context:\n        peer: {{ pillar.a | tojson }}\n',
      },
    },
    'a line break on Python 3': {
      files: {
        'salt/app/init.sls': '/etc/app:\n  file.managed:\n    - contents: {{ pillar.a }}\n',
        'pillar/top.sls': "base:\n  '*':\n    - app\n",
        'pillar/app.sls': 'a: ["x\\ny"]\n',
      },
      findings: [{ at: 'salt/app/init.sls:3', message: 'a backslash and an n' }],
      fixed: { 'salt/app/init.sls': '/etc/app:\n  file.managed:\n    - contents: {{ pillar.a | tojson }}\n' },
    },
    'a comma, before tojson exists': {
      files: {
        'salt/app/init.sls': '/etc/app:\n  file.managed:\n    - contents: {{ pillar.a }}\n',
        'pillar/top.sls': "base:\n  '*':\n    - app\n",
        'pillar/app.sls': 'a: ["x,y"]\n',
      },
      version: '2018.3.0',
      python: 2,
      findings: [{ at: 'salt/app/init.sls:3', message: 'at its comma' }],
      fixed: { 'salt/app/init.sls': '/etc/app:\n  file.managed:\n    - contents: {{ pillar.a | json }}\n' },
    },
    'an emoji': {
      files: {
        'salt/app/init.sls': '/etc/app:\n  file.managed:\n    - contents: {{ pillar.a }}\n',
        'pillar/top.sls': "base:\n  '*':\n    - app\n",
        'pillar/app.sls': 'a: ["\ud83d\ude00"]\n',
      },
      ...ON_PYTHON_2,
      findings: [{ at: 'salt/app/init.sls:3', message: 'is a list' }],
      fixed: { 'salt/app/init.sls': '/etc/app:\n  file.managed:\n    - contents: {{ pillar.a | json }}\n' },
    },
  },
});
