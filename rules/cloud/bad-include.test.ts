import { testRule } from '../testing.ts';
import rule from './bad-include.ts';

testRule(rule, {
  valid: {
    'one file reached twice': {
      files: { 'cloud.profiles': 'include: [a, b]\n', a: 'include: c\n', b: 'include: c\n', c: '' },
    },
    'a path on the Salt host': { files: { 'cloud.profiles': 'include: [/opt/profiles/*, /etc/salt/more/*, ~/a]\n' } },
  },
  invalid: {
    'a loop': {
      files: { 'cloud.profiles': 'include: a\n', a: 'include: b\n', b: 'include: a\n' },
      findings: [{ at: 'b:1', message: 'a -> b -> a' }],
    },
    'a glob that matches nothing': {
      files: { 'cloud.profiles': 'include: more/*.conf\n' },
      findings: [{ at: 'cloud.profiles:1:10', severity: 'warning', message: '"more/*.conf"' }],
    },
    'a number': {
      files: { 'cloud.profiles': 'include: [7]\n' },
      findings: [{ at: 'cloud.profiles:1', message: 'the number 7' }],
    },
    'a nested include on an old release': {
      files: { 'cloud.profiles': 'include: a\n', a: 'include: b\n', b: '' },
      version: '2015.8.1',
      findings: [{ at: 'a:1', message: 'ignores an include' }],
    },
  },
});
