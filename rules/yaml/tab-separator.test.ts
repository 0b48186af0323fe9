import { SALTIFY, testRule } from '../testing.ts';
import rule from './tab-separator.ts';

const files = { 'cloud.providers': 'metal:\n  driver:\tsaltify\n' };

testRule(rule, {
  valid: {
    'a tab on 3006': { files },
    'tabs in quotes, comments and blocks': {
      files: { 'cloud.providers': `${SALTIFY}  a: "\t" #\tnote\n  b: |\n    x\ty\n` },
      version: '2017.7.8',
    },
  },
  invalid: {
    'a tab before 2019.2.0': {
      files,
      version: '2018.3.5',
      findings: [{ at: 'cloud.providers:2:10', message: 'refuses a tab' }],
    },
    'a tab where libyaml decides': {
      files,
      version: '3004',
      findings: [{ at: 'cloud.providers:2', severity: 'warning', message: 'unless PyYAML has libyaml' }],
    },
  },
});
