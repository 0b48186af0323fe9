import { testRule } from '../testing.ts';
import rule from './unknown-argument.ts';
import { inState, stateOf } from './testing.ts';

testRule(rule, {
  valid: {
    'the arguments of any state': {
      files: inState(stateOf('user.present', 'names: [a]', 'onlyif: a', 'retry: True', 'order: 1')),
    },
    'a computed argument': { files: inState(stateOf('user.present', '{{ pillar.key }}: 1')) },
    'a function that takes anything': { files: inState(stateOf('file.managed', 'colour: red')) },
    'a function that the tree replaces': {
      files: inState(stateOf('user.present', 'colour: red'), {
        'salt/_states/user.py': 'def present(name, colour):\n    pass\n',
      }),
    },
  },
  invalid: {
    'a slip': {
      files: inState(stateOf('user.present', 'shel: a')),
      findings: [{ at: 'salt/a.sls:3:7', message: 'the state fails', help: '"shell"' }],
    },
    'what only drew a warning': {
      version: '2018.3.4',
      files: inState(stateOf('user.present', 'colour: a')),
      findings: [{ at: 'salt/a.sls:3', severity: 'warning', message: '2019.2.0' }],
    },
    'the same in an upgrade': {
      from: '2018.3.4',
      version: '2019.2.0',
      files: inState(stateOf('user.present', 'colour: a')),
      findings: [{ at: 'salt/a.sls:3', message: '"colour"' }],
    },
  },
});
