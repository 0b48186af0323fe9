import { testRule } from '../testing.ts';
import rule from './missing-argument.ts';
import { inState, stateOf } from './testing.ts';

const link = stateOf('file.symlink', 'force: true');

testRule(rule, {
  valid: {
    'all that it requires': { files: inState(stateOf('file.replace', 'pattern: a', 'repl: b')) },
    'an argument for each name': { files: inState(stateOf('file.symlink', 'names: [{/a: [{target: /b}]}]')) },
    'an argument behind a condition': {
      files: inState(`${link}{% if pillar.a %}\n    - target: /b\n{% endif %}\n`),
    },
    'arguments that a template prints': { files: inState(`${link}    {{ pillar.more | yaml(False) | indent(4) }}\n`) },
    'an extension in another file': {
      files: inState(link, { 'salt/b.sls': 'include: [a]\nextend:\n  x:\n    file:\n      - target: /b\n' }),
    },
    'arguments through use': { files: inState(stateOf('file.symlink', 'use: [y]')) },
    'arguments through use_in': {
      files: inState(`${link}y:\n  file.symlink:\n    - target: /b\n    - use_in: [{file: x}]\n`),
    },
    'a slip, which is reported as one': { files: inState(stateOf('host.only', 'hostname: a')) },
    "the tree's own function": { files: inState(link, { 'salt/_states/file.py': 'def symlink(name):\n    pass\n' }) },
  },
  invalid: {
    'one argument': {
      files: inState(link),
      findings: [{ at: 'salt/a.sls:2', message: 'requires the argument "target"', severity: 'error' }],
    },
    'the short form': {
      files: inState('x: file.replace\n'),
      findings: [{ at: 'salt/a.sls:1', message: '"pattern" and "repl"' }],
    },
    'a tree that has more than is in sight': {
      files: inState(`include: [somewhere-else]\n${link}`),
      findings: [{ at: 'salt/a.sls:3', message: 'another root', severity: 'warning' }],
    },
  },
});
