import { testRule } from '../testing.ts';
import rule from './requisite-cycle.ts';
import { inState, stateOf } from './testing.ts';

testRule(rule, {
  valid: {
    'a computed target and a computed name': {
      files: inState(
        stateOf('pkg.installed', 'require:\n      - file: {{ pillar.folder }}') +
          'y:\n  file.append:\n    - name: {{ pillar.file }}\n    - require: [x]\n',
      ),
    },
    'a prereq by itself': { files: inState(stateOf('cmd.run', 'prereq: [y]') + 'y: cmd.run\n') },
    'a prereq and a later state that needs both': {
      files: inState(stateOf('cmd.run', 'prereq: [y]') + 'y: cmd.run\nz:\n  cmd.run:\n    - require: [x, y]\n'),
    },
    'one edge written from both ends': {
      files: inState(stateOf('cmd.run', 'require: [y]') + 'y:\n  cmd.run:\n    - require_in: [{cmd: x}]\n'),
    },
    'edges in different branches': {
      files: inState(
        stateOf('cmd.run', 'cwd: /') +
          '{% if pillar.a %}\n    - require: [y]\n{% else %}\n    - require_in: [y]\n{% endif %}\ny: cmd.run\n',
      ),
    },
    'files that never meet': {
      files: inState(stateOf('cmd.run', 'require: [y]'), { 'salt/b.sls': 'y:\n  cmd.run:\n    - require: [x]\n' }),
    },
    'a list that a later one replaces': {
      files: inState(stateOf('cmd.run', 'require: [y]', 'require: []') + 'y:\n  cmd.run:\n    - require: [x]\n'),
    },
    'a reversed requisite that Salt ignores': {
      files: inState(stateOf('cmd.run', 'require: [y]', 'require_in: y') + 'y: cmd.run\n'),
    },
    'a bare ID in a reversed requisite, which is its first state': {
      files: inState(
        stateOf('cmd.run', 'require: [{pkg: y}]', 'require_in: [y]') + 'y:\n  user.present: []\n  pkg.installed: []\n',
      ),
    },
    'a name that an extension changes': {
      files: inState(
        stateOf('cmd.run', 'name: y', 'require: [{cmd: y}]') + 'y: cmd.run\nextend:\n  x:\n    cmd: [{name: z}]\n',
      ),
    },
    'a name with requisites of its own': {
      files: inState(stateOf('cmd.run', 'names: [{p: [{require: []}]}, q]', 'require: [{cmd: p}]')),
    },
    'an excluded state': { files: inState(`exclude: [{id: x}]\n${stateOf('cmd.run', 'require: [{cmd: x}]')}`) },
    'a requisite that the release does not have': {
      version: '2017.7.8',
      files: inState(stateOf('cmd.run', 'require_any: [x]')),
    },
    'a glob for another module': { files: inState(stateOf('service.running', 'watch: [{file: "*"}]')) },
  },
  invalid: {
    'the whole run, from 3008': {
      version: '3008.2',
      files: inState(stateOf('cmd.run', 'require_any: [y, z]') + 'y:\n  cmd.run:\n    - require: [x]\nz: cmd.run\n'),
      findings: [{ at: 'salt/a.sls:3', message: 'applies no state' }],
    },
    "a bare ID that is also the state's name": {
      files: inState(stateOf('service.running', 'name: nginx', 'require: [nginx]') + 'nginx: pkg.installed\n'),
      findings: [{ at: 'salt/a.sls:4', message: 'cycle', help: 'its own state' }],
    },
    'a glob that matches its own state': {
      files: inState(stateOf('file.managed', 'name: /etc/web/main', 'require: [{file: /etc/web/*}]')),
      findings: [{ at: 'salt/a.sls:4', message: 'cycle', help: 'its own state' }],
    },
    'its own file': {
      files: inState(stateOf('cmd.run', 'require: [{sls: a}]')),
      findings: [{ at: 'salt/a.sls:3', message: 'cycle' }],
    },
    'a prereq whose target requires the state': {
      files: inState(stateOf('cmd.run', 'prereq: [y]') + 'y:\n  cmd.run:\n    - require: [x]\n'),
      findings: [{ at: 'salt/a.sls:3', message: 'cannot all run' }],
    },
    'a state that requires the target of its prereq': {
      files: inState(stateOf('cmd.run', 'prereq: [y]', 'require: [y]') + 'y: cmd.run\n'),
      findings: [{ at: 'salt/a.sls:3', message: 'cannot all run' }],
    },
    'two prereqs, once': {
      files: inState(stateOf('cmd.run', 'prereq: [y]') + 'y:\n  cmd.run:\n    - prereq: [x]\n'),
      findings: [{ at: 'salt/a.sls:3', message: 'cannot all run' }],
    },
    'a cycle across files': {
      files: inState(`include: [b]\n${stateOf('cmd.run', 'require: [{sls: b}]')}`, {
        'salt/b.sls': 'y:\n  cmd.run:\n    - watch: [{cmd: x}]\n',
      }),
      findings: [{ at: 'salt/a.sls:4', message: '"cmd: x" -> "cmd: y" -> "cmd: x"' }],
    },
    'a cycle through a reversed requisite': {
      files: inState(stateOf('cmd.run', 'require: [y]', 'require_in: [y]') + 'y: cmd.run\n'),
      findings: [{ at: 'salt/a.sls:3', message: 'cycle' }],
    },
    'a state that needs itself': {
      files: inState(stateOf('file.managed', 'name: /a', 'require: [{file: /a}]')),
      findings: [{ at: 'salt/a.sls:4', message: 'cycle', help: 'its own state' }],
    },
  },
});
