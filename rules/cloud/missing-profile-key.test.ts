import { testRule, withProfiles } from '../testing.ts';
import rule from './missing-profile-key.ts';

const SIZELESS = 'web:\n  provider: aws\n  image: a\n';

testRule(rule, {
  valid: {
    'a base profile': { files: withProfiles(`${SIZELESS}large:\n  extends: web\n  size: b\n`) },
    'a profile that a map completes, asked for alone': {
      files: withProfiles(SIZELESS, { 'maps/a.yml': 'web:\n  - a:\n      size: b\n' }),
      paths: ['cloud.profiles'],
    },
    'a size in the cloud file, which -p copies': { files: withProfiles(SIZELESS, { cloud: 'size: b\n' }) },
    'a release that does not check': { files: withProfiles(SIZELESS), version: '2015.5.11' },
    'a linode clone': {
      files: withProfiles('a:\n  provider: l\n  clonefrom: b\n', { 'cloud.providers': 'l:\n  driver: linode\n' }),
    },
  },
  invalid: {
    'a profile': {
      files: withProfiles(SIZELESS),
      findings: [{ at: 'cloud.profiles:1', message: 'profile "web": size is not set' }],
    },
    'a key of another name': {
      files: withProfiles(`${SIZELESS}  instance_type: b\n`),
      findings: [
        { at: 'cloud.profiles:4', severity: 'error', message: 'size', help: 'rename "instance_type" to "size"' },
      ],
    },
    'the hosts that a map leaves incomplete, once': {
      files: withProfiles(SIZELESS, { 'a.map': 'web:\n  - a\n  - b\n  - c:\n      size: d\n' }),
      findings: [{ at: 'a.map:1', severity: 'error', message: 'hosts "a" and "b"' }],
    },
  },
});
