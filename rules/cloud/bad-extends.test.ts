import { SALTIFY, testRule, withProfiles } from '../testing.ts';
import rule from './bad-extends.ts';

const extending = (target) => ({ 'cloud.providers': `${SALTIFY}lab:\n  extends: ${target}\n` });

testRule(rule, {
  valid: {
    'alias:driver': { files: extending('metal:saltify') },
    'a parent that comes later': { files: withProfiles('b:\n  extends: a\na:\n  provider: metal\n') },
    'a parent in a file that is broken': {
      files: withProfiles('b:\n  extends: a\n', { 'cloud.profiles.d/a.conf': 'a:\n  provider: a: b\n' }),
    },
    'a parent that a state may install': { files: withProfiles('b:\n  extends: a\n', { 'top.sls': '' }) },
  },
  invalid: {
    'a parent with the word in its name': {
      files: { 'cloud.providers': 'for-extends:\n  driver: saltify\na:\n  extends: for-extends:saltify\n' },
      findings: [{ at: 'cloud.providers:4', message: 'loops for ever' }],
    },
    'a fatal one at any file that is asked for': {
      files: withProfiles('', extending('nobody:saltify')),
      paths: ['cloud.profiles'],
      findings: [{ at: 'cloud.profiles:1', message: 'every salt-cloud command fails' }],
    },
    'a bare alias': {
      files: extending('metal'),
      fixed: extending('metal:saltify'),
      findings: [{ at: 'cloud.providers:4', message: 'without naming its driver', help: '"metal:saltify"' }],
    },
    'an unknown alias': {
      files: extending('metl:saltify'),
      findings: [{ at: 'cloud.providers:4', message: '"metl", which is not defined', help: '"metal:saltify"' }],
    },
    'another driver': {
      files: extending('metal:ec2'),
      findings: [{ at: 'cloud.providers:4', message: 'does not have' }],
    },
    'a parent that only inherits its driver': {
      files: extending('metal:saltify\nc:\n  extends: lab:saltify'),
      findings: [{ at: 'cloud.providers:6', message: 'no driver key of its own' }],
    },
    'extends in the cloud file': {
      files: { cloud: 'providers:\n  a:\n    driver: saltify\n    extends: b:saltify\n' },
      findings: [{ at: 'cloud:4', message: 'inherits nothing' }],
    },
    'a list of profiles': {
      files: withProfiles('b:\n  extends: [a]\n'),
      findings: [{ at: 'cloud.profiles:2', message: 'extends a list' }],
    },
    'an unknown profile': {
      files: withProfiles('base:\n  provider: metal\nb:\n  extends: bsae\n'),
      findings: [{ at: 'cloud.profiles:4', message: 'Salt drops it', help: '"base"' }],
    },
    'a circle, once': {
      files: withProfiles('a:\n  extends: b\nb:\n  extends: a\nc:\n  extends: a\n'),
      findings: [{ at: 'cloud.profiles:2', message: 'fails: "a" -> "b" -> "a"' }],
    },
  },
});
