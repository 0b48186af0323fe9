import { testRule } from '../testing.ts';
import rule from './malformed-declaration.ts';
import { inState } from './testing.ts';

testRule(rule, {
  valid: {
    'an alias of a whole state': { files: inState('a: &x\n  test.nop:\n    - name: a\nb: *x\n') },
    'a shared list that holds its function': { files: inState('a:\n  test: &x [nop]\nb:\n  test: *x\n') },
    'every form of declaration': {
      files: inState(
        'a: pkg.installed\nb:\n  pkg.installed\nc:\n  pkg:\n    - installed\nextend:\n  a:\n    pkg:\n      - version: 1\n',
      ),
    },
    'arguments that a branch may leave out': {
      files: inState('x:\n  pkg.installed:\n{% if pillar.a %}\n    - version: 1\n{% endif %}\n'),
    },
    'one module in two branches': {
      files: inState(
        'x:\n{% if pillar.a %}\n  pkg.installed: []\n{% endif %}\n{% if pillar.b %}\n  pkg.removed: []\n{% endif %}\n',
      ),
    },
    "a function from a formula's macro": {
      files: inState("{% from 'lib/m.jinja' import pkg %}\nx:\n  {{ pkg() }}\n    - version: 1\n"),
    },
    'data whose keys are names of modules': {
      files: inState('', {
        'salt/other_top.sls': 'base:\n  salt: [salt.master, web]\n',
        'salt/git.sls': 'git:\n  user.email: a\n',
      }),
    },
    'dotted keys deeper in data': {
      files: inState('', { 'salt/stages.sls': 'one:\n  match: a\n  function:\n    test.ping: []\n' }),
    },
    'data that ends in .sls': {
      files: inState('', { 'salt/versions.sls': 'nginx: 1\n', 'pillar/a.sls': 'nginx: 1\n' }),
    },
    'a file that renders to an empty list': { files: inState('[]\n') },
    'a function in each of two branches': {
      files: inState(
        'x:\n  pkg:\n{% if pillar.a %}\n    - installed\n{% endif %}\n{% if pillar.b %}\n    - removed\n{% endif %}\n',
      ),
    },
    'names with arguments, and an include with its environment': {
      files: inState('include:\n  - base: b\nx:\n  pkg.installed:\n    - names:\n      - a:\n        - version: 1\n'),
    },
  },
  invalid: {
    'one module twice, where Salt drops one': {
      files: inState(
        'x:\n  service.running: []\n  service:\n    - enable: True\nextend:\n  x:\n    service.dead: []\n    service.running: []\n',
      ),
      findings: [3, 7].map((line) => ({ at: `salt/a.sls:${line}`, severity: 'warning', message: 'silently ignores' })),
    },
    'includes that are not names': {
      files: inState('include:\n  - b:\n      key: c\n  - 7\n'),
      findings: [
        { at: 'salt/a.sls:2', message: 'name of an environment' },
        { at: 'salt/a.sls:4', message: 'not the name of an SLS' },
      ],
    },
    'faulty names': {
      files: inState(
        'a:\n  pkg.installed:\n    - names: {p: []}\nb:\n  pkg.installed:\n    - names:\n      - p: 1.2\n',
      ),
      findings: [
        { at: 'salt/a.sls:3', message: 'must be a list' },
        { at: 'salt/a.sls:7', message: 'no list of arguments' },
      ],
    },
    'short forms in an extension': {
      files: inState('extend:\n  a: pkg.latest\n  b:\n    pkg.latest: ~\n'),
      findings: [
        { at: 'salt/a.sls:2', message: 'a plain value' },
        { at: 'salt/a.sls:4', message: 'no arguments' },
      ],
    },
    'a null that is written out, with no fix': {
      files: { 'salt/top.sls': "base:\n  '*': [web]\n", 'salt/web.sls': 'nginx:\n  pkg.installed: ~\n' },
      findings: [{ at: 'salt/web.sls:2', message: 'has no arguments' }],
    },
    'a lone include in a file that nothing names': {
      files: inState('', { 'salt/b.sls': 'include: a\n' }),
      findings: [{ at: 'salt/b.sls:1', message: 'must be a list' }],
    },
    'a shared list of arguments': {
      files: inState('a:\n  test.nop: &x\n    - name: a\nb:\n  test.nop: *x\n'),
      findings: [{ at: 'salt/a.sls:5', message: 'through an anchor' }],
    },
    'a trailing colon': {
      files: inState('x:\n  pkg.installed:\n'),
      findings: [{ at: 'salt/a.sls:2', message: 'no arguments' }],
      fixed: { 'salt/a.sls': 'x:\n  pkg.installed: []\n' },
    },
    'sections of the wrong type': {
      files: inState('include: b\nextend:\n  - x\n'),
      findings: [
        { at: 'salt/a.sls:1', message: 'must be a list' },
        { at: 'salt/a.sls:2', message: 'must be a mapping' },
      ],
    },
    'IDs that hold no state': {
      files: inState('a:\nb:\n  - pkg.installed\n80:\n  test.nop: []\n'),
      findings: [
        { at: 'salt/a.sls:1', message: 'nothing' },
        { at: 'salt/a.sls:2', message: 'a list' },
        { at: 'salt/a.sls:4', message: 'not as text' },
      ],
    },
    'faulty arguments': {
      files: inState(
        'a:\n  pkg.installed:\n    name: a\nb:\n  pkg:\n    - name: b\nc:\n  pkg.installed:\n    - name:c\n    - names: c\n',
      ),
      findings: [
        { at: 'salt/a.sls:2', message: 'must hold a list' },
        { at: 'salt/a.sls:5', message: 'no function' },
        { at: 'salt/a.sls:9', message: 'second function' },
        { at: 'salt/a.sls:10', message: '"names"' },
      ],
    },
    'one module twice': {
      files: inState('x:\n  file.directory: []\n  file.managed: []\n'),
      findings: [{ at: 'salt/a.sls:3', message: 'twice' }],
    },
    'a requisite beside its state': {
      files: inState('x:\n  cmd.run: []\n  require:\n    - pkg: a\n'),
      findings: [{ at: 'salt/a.sls:3', severity: 'warning', message: 'silently ignores' }],
    },
    'a list of states': {
      files: inState('- x:\n    pkg.installed\n'),
      findings: [{ at: 'salt/a.sls:1', message: 'not a mapping' }],
    },
  },
});
