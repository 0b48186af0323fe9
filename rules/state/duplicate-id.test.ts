import { testRule } from '../testing.ts';
import rule from './duplicate-id.ts';
import { inState, stateOf } from './testing.ts';

testRule(rule, {
  valid: {
    'files for different targets': {
      files: inState(stateOf('test.nop'), {
        'salt/b.sls': stateOf('test.nop'),
        'salt/top.sls': 'base:\n  web*: [a]\n  db*: [b]\n',
      }),
    },
    'a conditional include': {
      files: inState(`{% if pillar.b %}\ninclude: [b]\n{% endif %}\n${stateOf('test.nop')}`, {
        'salt/b.sls': stateOf('test.nop'),
      }),
    },
    'an ID that a branch chooses': {
      files: inState(
        "include: [b]\n{% if pillar.b %}{% set id = 'x' %}{% else %}{% set id = 'y' %}{% endif %}\n{{ id }}: test.nop\n",
        { 'salt/b.sls': stateOf('test.nop') },
      ),
    },
    'IDs that differ by round, or come in one': {
      files: inState(
        '{% for u in pillar.us %}\nu-{{ u }}: user.present\n{% if loop.first %}\nonce: test.nop\n{% endif %}\n{% endfor %}\n',
      ),
    },
    'an extension': {
      files: inState('include: [b]\nextend:\n  x:\n    test.nop: []\n', { 'salt/b.sls': stateOf('test.nop') }),
    },
  },
  invalid: {
    'a fixed ID in a loop': {
      files: inState(`{% for u in pillar.us %}\n${stateOf('user.present', 'name: {{ u }}')}{% endfor %}\n`),
      findings: [{ at: 'salt/a.sls:2', severity: 'warning', message: 'every round' }],
    },
    'files that a third includes': {
      files: inState('include: [b, c]\n', { 'salt/b.sls': stateOf('test.nop'), 'salt/c.sls': stateOf('cmd.run') }),
      findings: [{ at: 'salt/c.sls:1', message: 'salt/b.sls:1' }],
    },
    'a file for all and one for some': {
      files: inState(stateOf('test.nop'), {
        'salt/b.sls': stateOf('test.nop'),
        'salt/top.sls': "base:\n  '*': [a]\n  db*: [b]\n",
      }),
      findings: [{ at: 'salt/b.sls:1', message: 'salt/top.sls' }],
    },
    'the first file, when only that is named': {
      paths: ['salt/a.sls'],
      files: inState(`include: [b]\n${stateOf('test.nop')}`, { 'salt/b.sls': stateOf('test.nop') }),
      findings: [{ at: 'salt/a.sls:2', message: '"x"' }],
    },
  },
});
