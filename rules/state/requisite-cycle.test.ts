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
  },
  invalid: {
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
