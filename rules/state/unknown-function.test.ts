import { testRule } from '../testing.ts';
import rule from './unknown-function.ts';
import { inState, stateOf } from './testing.ts';

testRule(rule, {
  valid: {
    'aliases and every provider of a module': {
      files: inState(stateOf('cmd.watch') + "{% do salt['pkg.hold']('a') %}\n"),
    },
    'functions that the tree adds': {
      files: inState("{% do salt['pkg.ours']() %}{% do salt['pkg.made']() %}\n", {
        'salt/_modules/pkg.py': 'def ours():\n    pass\nmade = factory("a")\n',
      }),
    },
    'a computed function': { files: inState('x:\n  service.{{ pillar.state }}: []\n') },
  },
  invalid: {
    'a slip under a test of the release that we cannot follow': {
      files: inState('{% if grains.saltversion == pillar.pin %}\nx: pkg.instaled\n{% endif %}\n'),
      findings: [{ at: 'salt/a.sls:2', message: '"instaled"' }],
    },
    'a verb for a result': {
      files: inState(stateOf('pkg.install')),
      findings: [{ at: 'salt/a.sls:2', message: '"install"', help: 'pkg.installed' }],
    },
    'a listed function': {
      files: inState('x:\n  file:\n    - manged\n'),
      findings: [{ at: 'salt/a.sls:3', message: '"manged"', help: 'file.managed' }],
    },
    'the old style of module.run': {
      files: inState(stateOf('module.run', 'name: service.restrat')),
      findings: [{ at: 'salt/a.sls:3', message: 'execution module', help: 'service.restart' }],
    },
    'a name that a formula may add': {
      files: inState(`include: [users]\n${stateOf('file.polished')}`),
      findings: [{ at: 'salt/a.sls:3', severity: 'info', message: 'unless a formula' }],
    },
  },
});
