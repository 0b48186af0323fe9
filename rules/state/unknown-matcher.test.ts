import { testRule } from '../testing.ts';
import rule from './unknown-matcher.ts';

const top = (matcher: string) => `base:\n  'os:Debian':\n    - match: ${matcher}\n    - a\n`;

testRule(rule, {
  valid: {
    "one of Salt's": { files: { 'salt/top.sls': top('grain_pcre') } },
    'a computed one': { files: { 'salt/top.sls': top('{{ pillar.kind }}') } },
    "the tree's own": {
      files: { 'salt/top.sls': top('rack'), 'salt/_matchers/rack_match.py': 'def match(tgt):\n    pass\n' },
    },
  },
  invalid: {
    'a plural': {
      files: { 'salt/top.sls': top('grains') },
      findings: [{ at: 'salt/top.sls:3', message: 'top file fails', help: '"grain"' }],
    },
    'pillar on an old release': {
      files: { 'pillar/top.sls': top('regex') },
      version: '2018.3.4',
      findings: [{ at: 'pillar/top.sls:3', message: 'matches no minion', help: 'pcre' }],
    },
  },
});
