import { SALTIFY, testRule, withProfiles } from '../testing.ts';
import rule from './unknown-provider.ts';

const WEB = 'web:\n  provider: lab\n';

testRule(rule, {
  valid: {
    'a provider in the master, beside others in the project': {
      files: {
        master: 'providers:\n  lab:\n    driver: saltify\n',
        'cloud.profiles': WEB,
        'staging/cloud.providers': SALTIFY,
      },
    },
    'a provider in the old syntax, found by content': {
      files: {
        'cloud/a.conf': 'lab:\n  provider: digital_ocean\n  personal_access_token: a\n  minion: {}\n',
        'cloud/b.conf': `${WEB}  minion: {}\n`,
      },
      version: '2015.5.11',
    },
    'a tree with no providers': { files: { 'cloud.profiles': WEB } },
    'a provider in a broken file': {
      files: withProfiles(WEB, { 'cloud.providers.d/a.conf': 'lab:\n  driver: a: b\n' }),
    },
    'a provider in a skipped file': {
      files: withProfiles(WEB, { 'cloud.providers.d/a.yml': 'lab:\n  driver: saltify\n' }),
    },
    'a provider inside a state': {
      files: withProfiles(WEB, {
        'a.sls':
          '/etc/salt/cloud.providers.d/a.conf:\n  file.managed:\n    - contents: |\n        lab:\n          driver: saltify\n',
      }),
    },
    'a provider with a computed name': {
      files: withProfiles(WEB, { 'cloud.providers.d/a.conf.j2': '{{ name }}:\n  driver: saltify\n' }),
    },
    'providers on the Salt host': {
      files: withProfiles(WEB, { 'cloud.providers': `include: /opt/more/*\n${SALTIFY}` }),
    },
  },
  invalid: {
    'a dropped profile, at the map that is asked for': {
      files: withProfiles(WEB, { 'a.map': 'web:\n  - a\n' }),
      paths: ['a.map'],
      findings: [{ at: 'a.map:2', message: '"lab"' }],
    },
    'a provider of which only an example is committed': {
      files: withProfiles(WEB, { 'cloud.providers.d/lab.conf.example': '' }),
      findings: [{ at: 'cloud.profiles:2', severity: 'warning', message: 'unless' }],
    },
    'providers that git ignores': {
      files: withProfiles(WEB, { '.gitignore': 'cloud.providers.d/\n' }),
      findings: [{ at: 'cloud.profiles:2', severity: 'warning', message: 'unless' }],
    },
    'a slip, once for all that inherit it': {
      files: withProfiles('a:\n  provider: metl\nb:\n  extends: a\n'),
      findings: [{ at: 'cloud.profiles:2:13', message: 'drops profiles "a" and "b"', help: '"metal"' }],
    },
    'the name of the driver': {
      files: withProfiles('a:\n  provider: ec2\n'),
      findings: [{ at: 'cloud.profiles:2', message: '"ec2"', help: 'by its alias, "aws"' }],
    },
    'a provider of another /etc/salt': {
      files: withProfiles(WEB, { 'staging/cloud.providers': 'lab:\n  driver: saltify\n' }),
      findings: [{ at: 'cloud.profiles:2', message: '"lab"' }],
    },
    'files that a state installs': {
      files: withProfiles(WEB, { 'top.sls': '' }),
      findings: [{ at: 'cloud.profiles:2', severity: 'warning', message: 'unless the Salt host has it' }],
    },
    'a driver that the alias lacks': {
      files: withProfiles('a:\n  provider: metal\nb:\n  extends: a\n  provider: metal:ec2\n'),
      findings: [{ at: 'cloud.profiles:5', message: 'does not have this driver', help: '"metal:saltify"' }],
    },
  },
});
