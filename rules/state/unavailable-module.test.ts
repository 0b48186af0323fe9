import { testRule } from '../testing.ts';
import rule from './unavailable-module.ts';
import { inState, stateOf } from './testing.ts';

testRule(rule, {
  valid: {
    'a release that has it': { files: inState(stateOf('augeas.change')) },
    'a branch that the release does not take': {
      version: '3008.2',
      files: inState(
        `{% set old = grains.saltversioninfo[0] < 3008 %}\n{% if old %}\n{% do salt['vault.read_secret']('a') %}\n${stateOf('augeas.change')}{% endif %}\n`,
      ),
    },
    'a question about what Salt has': {
      version: '3008.2',
      files: inState(`{% set has = 'augeas.get' in salt %}{% if has %}\n${stateOf('augeas.change')}{% endif %}\n`),
    },
    'a test of the release that another file makes': {
      version: '3008.2',
      files: inState(`{% from 'm.jinja' import old %}{% if old %}\n${stateOf('augeas.change')}{% endif %}\n`, {
        'salt/m.jinja': '{% set old = grains.saltversioninfo < [3008] %}',
      }),
    },
    'code that is switched off': {
      version: '3008.2',
      files: inState("{% if false %}{{ salt['redis.ping']() }}{% endif %}\n"),
    },
    'a declared extension': {
      version: '3008.2',
      files: inState(stateOf('apache_site.enabled'), { '.salt-lint': 'extensions: [saltext-apache]' }),
    },
    'a stranded state whose execution module the tree has': {
      version: '3008.2',
      files: inState(stateOf('apache_site.enabled'), { 'salt/_modules/apache.py': 'def a2ensite(site):\n    pass\n' }),
    },
    'a source that is not rendered': {
      version: '3008.2',
      files: inState(stateOf('file.managed', 'source: salt://f'), {
        'salt/f': "{{ salt['vault.read_secret']('a') }}\n",
      }),
    },
  },
  invalid: {
    'a test of the release that we cannot follow': {
      version: '3008.2',
      files: inState(`{% if grains.saltversion < pillar.limit %}\n${stateOf('augeas.change')}{% endif %}\n`),
      findings: [{ at: 'salt/a.sls:3', severity: 'warning', message: 'if this release takes this branch' }],
    },
    'a list that another file fills on a pinned release': {
      from: '3006.9',
      version: '3008.2',
      files: inState(
        `{% from 'm.jinja' import allowed %}{% if sls in allowed %}\n${stateOf('augeas.change')}{% endif %}\n`,
        {
          'salt/m.jinja':
            "{% set allowed = [] %}{% if grains.saltversion == pillar.pin %}{% set allowed = ['a'] %}{% endif %}",
        },
      ),
      findings: [{ at: 'salt/a.sls:3', severity: 'warning', message: '"augeas"' }],
    },
    'a state that left': {
      from: '3007.1',
      version: '3008.2',
      files: inState(stateOf('augeas.change')),
      findings: [{ at: 'salt/a.sls:2', message: 'removed in 3008.0' }],
    },
    'a stranded state': {
      version: '3008.2',
      files: inState(stateOf('apache_site.enabled')),
      findings: [{ at: 'salt/a.sls:2', message: 'apache.a2ensite', help: 'saltext-apache' }],
    },
    'names in arguments': {
      version: '3008.2',
      files: inState(
        stateOf('module.run', 'nginx.signal: [reload]', 'unless: [{fun: redis.ping}]') +
          'y:\n  salt.runner:\n    - name: vault.unseal\n    - pillar: __slot__:salt:consul.get(a)\n',
      ),
      findings: [
        { at: 'salt/a.sls:3', message: '"nginx"' },
        { at: 'salt/a.sls:4', message: '"redis"' },
        { at: 'salt/a.sls:7', message: 'runner "vault"' },
        { at: 'salt/a.sls:8', message: '"consul"' },
      ],
    },
    'names in pillar, reactors and first lines': {
      version: '3008.2',
      files: inState('#!pydsl\n', {
        'pillar/p.sls': 'mine_functions:\n  zfs.list: []\nschedule:\n  job:\n    function: nginx.status\n',
        'reactor/r.sls': 'go:\n  local.postfix.show_queue:\n    - tgt: a\n',
      }),
      findings: [
        { at: 'pillar/p.sls:2', message: 'mine' },
        { at: 'pillar/p.sls:5', message: 'scheduled job' },
        { at: 'reactor/r.sls:2', message: 'reaction' },
        { at: 'salt/a.sls:1', message: '"pydsl"' },
      ],
    },
    "a state that another file's macro prints": {
      version: '3008.2',
      files: inState("{% from 'm.jinja' import edit %}\nx:\n  {{ edit() }}\n", {
        'salt/m.jinja': '{% macro edit() -%}\naugeas.change: []\n{%- endmacro %}\n',
      }),
      findings: [{ at: 'salt/a.sls:3', message: '"augeas"' }],
    },
    'a function that only a formula has': {
      version: '3008.2',
      files: inState(stateOf('vault.role_made')),
      findings: [{ at: 'salt/a.sls:2', severity: 'warning', message: 'unless something else' }],
    },
  },
});
