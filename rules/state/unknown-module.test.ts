import { testRule } from '../testing.ts';
import rule from './unknown-module.ts';
import { inState, stateOf } from './testing.ts';

testRule(rule, {
  valid: {
    'a module of the tree': {
      files: inState(stateOf('site.ready'), {
        'salt/_states/ours.py':
          "__virtualname__ = 'site'\ndef __virtual__():\n    return __virtualname__\ndef ready(name):\n    pass\n",
      }),
    },
    "a runner under the master's extension_modules": {
      files: inState("{% do salt['saltutil.runner']('select.minions') %}\n", {
        'etc/salt/master.d/modules.conf': 'extension_modules: /srv/modules # ours\n',
        'srv/modules/runners/select.py': 'def minions():\n    pass\n',
      }),
    },
    'a declared module': { files: inState(stateOf('site.ready'), { '.salt-lint': 'extensions: [states.site]' }) },
    'computed names': { files: inState("x:\n  {{ pillar.m }}.installed: []\n{% do salt[pillar.m ~ '.get']() %}\n") },
    'pillar keys with dots': { files: inState('', { 'pillar/hosts.sls': 'hosts:\n  mail.internal:\n    - a\n' }) },
    'a variable named salt': { files: inState('{% set salt = pillar.salt %}{{ salt.roots.items() }}\n') },
    'a call after asking for it': {
      files: inState("{% if 'site.id' in salt %}{% do salt['site.id']() %}{% endif %}\n"),
    },
    'a release older than the data': { files: inState(stateOf('site.ready')), version: '2015.8.8' },
  },
  invalid: {
    'a renderer, for which the file counts as empty': {
      files: inState('#!jinja|yamll\n'),
      findings: [{ at: 'salt/a.sls:1', message: 'takes the file for empty' }],
    },
    'a renderer, where Salt falls back on the default': {
      version: '2016.11.10',
      files: inState('#!jinja|yamll\n'),
      findings: [{ at: 'salt/a.sls:1', severity: 'warning', message: 'default renderers' }],
    },
    'each form of declaration': {
      files: inState('a:\n  pgk.installed: []\nb:\n  servce:\n    - running\nc: fiel.absent\n'),
      findings: [
        { at: 'salt/a.sls:2', message: '"pgk"', help: '"pkg"' },
        { at: 'salt/a.sls:4', message: '"servce"' },
        { at: 'salt/a.sls:6', message: '"fiel"' },
      ],
    },
    'a name like no other': {
      files: inState(stateOf('site.ready')),
      findings: [{ at: 'salt/a.sls:2', severity: 'warning', message: 'unless a formula', help: 'states.site' }],
    },
    'the same beside a formula': {
      files: inState(`include: [users]\n${stateOf('site.ready')}`),
      findings: [{ at: 'salt/a.sls:3', severity: 'info', message: '"site"' }],
    },
    'a call in a source': {
      files: inState(stateOf('file.managed', 'source: salt://motd', 'template: jinja'), {
        'salt/motd': "{{ salt.pilar.get('a') }}\n",
      }),
      findings: [{ at: 'salt/motd:1', message: 'execution module', help: '"pillar"' }],
    },
    'a renderer': {
      files: inState('#!jinja|ymal\n'),
      findings: [{ at: 'salt/a.sls:1:9', message: 'renderer', help: '"yaml"' }],
    },
  },
});
