import { testRule } from '../testing.ts';
import rule from './malformed-requisite.ts';
import { inState, stateOf } from './testing.ts';

testRule(rule, {
  valid: {
    'lists, and a mapping for a reversed requisite': {
      files: inState(stateOf('cmd.run', 'require: [a, {pkg: b}]', 'require_in: {pkg: c}')),
    },
    'a computed list': { files: inState(stateOf('cmd.run', 'require: {{ pillar.needs | tojson }}')) },
  },
  invalid: {
    'no list': {
      files: inState(stateOf('cmd.run', 'require: a')),
      findings: [{ at: 'salt/a.sls:3', message: 'must be a list' }],
    },
    'what only 3008 checks': {
      from: '3007.1',
      version: '3008.2',
      files: inState(stateOf('cmd.run', 'onfail: {pkg: a}')),
      findings: [{ at: 'salt/a.sls:3', message: '"onfail"' }],
    },
    'a function for a module': {
      files: inState(stateOf('cmd.run', 'watch: [{pkg.installed: a}]')),
      findings: [{ at: 'salt/a.sls:3', message: 'only a module' }],
      fixed: { 'salt/a.sls': stateOf('cmd.run', 'watch: [{pkg: a}]') },
    },
    'several names under one module': {
      files: inState(stateOf('cmd.run', 'watch: [{pkg: [a, b]}]')),
      findings: [{ at: 'salt/a.sls:3', message: 'one ID or name' }],
    },
    'an argument without its dash': {
      files: inState(stateOf('cmd.run', 'require: [a]\n      cwd: /')),
      findings: [{ at: 'salt/a.sls:4', message: 'shares a dash' }],
    },
  },
});
