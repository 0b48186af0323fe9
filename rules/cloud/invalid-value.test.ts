import { testRule, withMap, withProfiles } from '../testing.ts';
import rule from './invalid-value.ts';

const ec2 = (lines) => withProfiles(`web:\n  provider: aws\n${lines}\n`);

testRule(rule, {
  valid: {
    'an empty option in cloud.conf.d, which counts as not set': {
      files: withProfiles('a:\n  provider: metal\n', { 'cloud.conf.d/a.conf': 'keysize: 2048\nminion:\n' }),
    },
    'stand-ins': { files: ec2('  ebs_optimized: sdb://a/b\n  tag: <your tags>') },
    'empty values that Salt passes over': { files: ec2('  grains: []\n  script_args:') },
    'a number for a flag': { files: ec2('  deploy: 1') },
    'a date, which stays text': { files: ec2('  tag:\n    a: 2024-03-01') },
    "another driver's option": { files: withProfiles("web:\n  provider: metal\n  ebs_optimized: 'no'\n") },
  },
  invalid: {
    'an empty option in the cloud file, which a VM starts from': {
      files: withProfiles('a:\n  provider: metal\n', { cloud: 'keysize: 2048\nminion:\n' }),
      findings: [{ at: 'cloud:2', severity: 'error', message: 'must be a mapping' }],
    },
    'an empty option of a provider, which each profile overrides': {
      files: withProfiles('a:\n  provider: metal\n  minion: {master: m}\n', {
        'cloud.providers': 'metal:\n  driver: saltify\n  minion:\n',
      }),
      findings: [{ at: 'cloud.providers:3', severity: 'warning', message: 'must be a mapping' }],
    },
    'a number among the tags': {
      files: ec2('  tag:\n    a/b: 12'),
      fixed: { 'cloud.profiles': ec2("  tag:\n    a/b: '12'")['cloud.profiles'] },
      findings: [
        {
          at: 'cloud.profiles:4:10',
          severity: 'error',
          message: 'tag.a/b in profile "web" must be a string, but is the number 12',
          help: 'quotes',
        },
      ],
    },
    'a date before 2018.3.0': {
      files: ec2('  tag:\n    a: 2024-03-01'),
      version: '2017.7.8',
      fixed: { 'cloud.profiles': ec2("  tag:\n    a: '2024-03-01'")['cloud.profiles'] },
      findings: [{ at: 'cloud.profiles:4', severity: 'error', message: 'the date 2024-03-01' }],
    },
    'a quoted flag': {
      files: ec2("  deploy: 'False'"),
      findings: [{ at: 'cloud.profiles:3', message: 'any text counts as true' }],
    },
    'an empty minion block': {
      files: ec2('  minion:'),
      findings: [{ at: 'cloud.profiles:3:3', severity: 'error', message: 'must be a mapping, but is empty' }],
    },
    'a nested shape behind a reference': {
      files: ec2('  network_interfaces:\n    - eth0'),
      findings: [{ at: 'cloud.profiles:4', message: 'An item of network_interfaces' }],
    },
    'an override in a map': {
      files: withMap('web:\n  - a:\n      grains: [b]\n'),
      findings: [{ at: 'site.map:3', severity: 'error', message: 'grains in host "a"' }],
    },
  },
});
