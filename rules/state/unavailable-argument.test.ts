import { testRule } from '../testing.ts';
import rule from './unavailable-argument.ts';
import { inState, stateOf } from './testing.ts';

testRule(rule, {
  valid: {
    'releases that read it': { version: '3003.3', files: inState(stateOf('user.present', 'gid_from_name: True')) },
    'an argument that became global': { files: inState(stateOf('cmd.run', 'creates: /a', 'umask: 22')) },
    'one that is passed on': { files: inState(stateOf('service.running', 'no_block: True')) },
  },
  invalid: {
    'a refused argument': {
      files: inState(stateOf('user.present', 'gid_from_name: True')),
      findings: [{ at: 'salt/a.sls:3', message: 'removed in 3004', help: 'usergroup' }],
      fixed: { 'salt/a.sls': stateOf('user.present', 'usergroup: True') },
    },
    'one that is still accepted but not read': {
      files: inState(stateOf('pip.installed', 'repo: a')),
      findings: [{ at: 'salt/a.sls:3', severity: 'warning', message: '"repo"' }],
    },
    'an ignored one': {
      files: inState(stateOf('cmd.run', 'user: a', 'runas: a')),
      findings: [{ at: 'salt/a.sls:3', severity: 'warning', message: "minion's own user", help: 'set already' }],
    },
    'expr_form in a call and in a reactor': {
      files: inState("{% do salt['mine.get']('a', 'b', expr_form='grain') %}\n", {
        'reactor/r.sls': stateOf('local.test.ping', 'expr_form: grain'),
      }),
      findings: [
        { at: 'reactor/r.sls:3', severity: 'warning', message: 'as a glob' },
        { at: 'salt/a.sls:1', message: 'does not render' },
      ],
      fixed: {
        'reactor/r.sls': stateOf('local.test.ping', 'tgt_type: grain'),
        'salt/a.sls': "{% do salt['mine.get']('a', 'b', tgt_type='grain') %}\n",
      },
    },
    'func of mine.send': {
      files: inState(stateOf('module.run', 'name: mine.send', 'func: a')),
      findings: [{ at: 'salt/a.sls:4', message: 'mine.send', help: 'm_name' }],
      fixed: { 'salt/a.sls': stateOf('module.run', 'name: mine.send', 'm_name: a') },
    },
    'an argument of a later release': {
      version: '3000.3',
      files: inState(stateOf('user.present', 'usergroup: True')),
      findings: [{ at: 'salt/a.sls:3', message: 'came in 3001' }],
    },
  },
});
