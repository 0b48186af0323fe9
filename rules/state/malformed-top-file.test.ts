import { testRule } from '../testing.ts';
import rule from './malformed-top-file.ts';

const top = (text: string): Record<string, string> => ({ 'salt/top.sls': text, 'salt/a.sls': 'x: pkg.installed\n' });

testRule(rule, {
  valid: {
    'every form of item': {
      files: top("include: [more]\nbase:\n  '*':\n    - match: glob\n    - a\n    - base: a\n  db: []\ndev: {}\n"),
    },
    'lists and targets that a branch may leave out': {
      files: top(
        "base:\n  '*':\n{% if pillar.a %}\n    - a\n{% endif %}\ndev:\n{% if pillar.b %}\n  '*': [a]\n{% endif %}\n",
      ),
    },
    'a computed list': { files: top("base:\n  '*': {{ pillar.states | tojson }}\n") },
    'the top file of pillar': { files: { 'pillar/top.sls': "base:\n  '*':\n    - a:\n", 'pillar/a.sls': 'key: 1\n' } },
  },
  invalid: {
    'no environment': {
      files: top("'*':\n  - a\n"),
      findings: [{ at: 'salt/top.sls:1', message: 'mapping of targets' }],
    },
    'targets with no list': {
      files: top("base:\n  '*': a\n  db:\n    # - a\n"),
      findings: [2, 3].map((line) => ({ at: `salt/top.sls:${line}`, message: 'must hold a list' })),
    },
    'items that are not names': {
      files: top("base:\n  '*':\n    - a:\n    - 7\n"),
      findings: [
        { at: 'salt/top.sls:3', message: 'ends in a colon' },
        { at: 'salt/top.sls:4', message: 'not the name of an SLS', help: 'quotes' },
      ],
    },
  },
});
