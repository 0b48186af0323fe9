import { testRule } from '../testing.ts';
import rule from './bad-include.ts';

testRule(rule, {
  valid: {
    'a way back to a main file that has no include': {
      files: { 'cloud.profiles': '', 'cloud.profiles.d/a.conf': 'include: ../cloud.profiles\n' },
    },
    'paths as the keys of a mapping': { files: { 'cloud.profiles': 'include:\n  a:\n', a: '' } },
    'an include in cloud.conf.d on an old release': {
      files: { cloud: 'keysize: 2048\n', 'cloud.conf.d/a.conf': 'include: b\n', b: '' },
      version: '2015.8.1',
    },
    'one file reached twice': {
      files: { 'cloud.profiles': 'include: [a, b]\n', a: 'include: c\n', b: 'include: c\n', c: '' },
    },
    'a path on the Salt host': { files: { 'cloud.profiles': 'include: [/opt/profiles/*, /etc/salt/more/*, ~/a]\n' } },
  },
  invalid: {
    'a loop through the main file': {
      files: { 'cloud.profiles': 'include: a\n', a: 'include: cloud.profiles\n' },
      findings: [{ at: 'a:1', message: 'cloud.profiles -> a -> cloud.profiles' }],
    },
    'a folder': {
      files: { 'cloud.profiles': 'include: more\n', 'more/a.conf': '' },
      findings: [{ at: 'cloud.profiles:1:10', message: 'matches a folder' }],
    },
    "the cloud file's include, beside one in cloud.conf.d": {
      files: {
        cloud: 'keysize: 2048\ninclude: b\n',
        b: '',
        'cloud.conf.d/a.conf': 'include: c\n',
        'cloud.conf.d/c': '',
      },
      findings: [{ at: 'cloud:2', message: 'the one at cloud.conf.d/a.conf:1 takes its place' }],
    },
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
