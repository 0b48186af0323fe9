import { testRule } from '../testing.ts';
import rule from './unavailable-function.ts';
import { inState, stateOf } from './testing.ts';

testRule(rule, {
  valid: {
    'a file that adds to a module under another name': {
      files: inState(stateOf('file.absent'), { 'salt/_states/more.py': "def __virtual__():\n    return 'file'\n" }),
    },
    'a release that has it': { version: '3004.2', files: inState("{% do salt['grains.get_or_set_hash']('a') %}\n") },
    'a call behind a code name': {
      files: inState(
        "{% set a = salt['grains.get_or_set_hash']('a') if salt.salt_version.less_than('Phosphorus') else 1 %}\n",
      ),
    },
  },
  invalid: {
    'a function that a copy of the module lacks': {
      files: inState(stateOf('file.absent'), { 'salt/_states/file.py': 'def managed(name):\n    pass\n' }),
      findings: [{ at: 'salt/a.sls:2', message: "in place of Salt's own file", severity: 'warning' }],
    },
    'a removed function': {
      files: inState("{% do salt['grains.get_or_set_hash']('a') %}\n"),
      findings: [{ at: 'salt/a.sls:1', message: 'removed in 3005', help: 'sdb.get_or_set_hash' }],
    },
    'a renamed one': {
      files: inState(stateOf('git.config')),
      findings: [{ at: 'salt/a.sls:2', message: 'git.config' }],
      fixed: { 'salt/a.sls': stateOf('git.config_set') },
    },
    'one of a later release': {
      version: '2018.3.4',
      files: inState(stateOf('file.keyvalue')),
      findings: [{ at: 'salt/a.sls:2', message: 'came in', help: 'or later' }],
    },
  },
});
