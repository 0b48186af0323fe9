import { testRule, withMap, withProfiles } from '../testing.ts';
import rule from './misplaced-option.ts';

const metal = (lines, others) => withProfiles(`web:\n  provider: metal\n${lines}\n`, others);

testRule(rule, {
  valid: {
    'options in their places': {
      files: metal('  minion:\n    startup_states: a\n    user: b', {
        cloud: 'sync_after_install: all\nlog_level: info\n',
      }),
    },
    'a key that the driver reads too': { files: { 'cloud.providers': 'a:\n  driver: proxmox\n  user: b\n' } },
    'a key that a deploy script reads': {
      files: metal('  environment: a', { 'cloud.deploy.d/a.sh': "echo {{ vm['environment'] }}\n" }),
    },
    'a driver option in the cloud file, with no map': { files: metal('', { cloud: 'key_filename: /a\n' }) },
  },
  invalid: {
    'profiles in the cloud file': {
      files: { cloud: 'profiles:\n  web: {}\n' },
      findings: [{ at: 'cloud:1', message: 'ignores profiles' }],
    },
    'a minion option': {
      files: metal('  startup_states: a'),
      findings: [{ at: 'cloud.profiles:3', message: 'startup_states in profile "web"', help: 'under minion' }],
    },
    'a global option': {
      files: metal('  sync_after_install: all'),
      findings: [{ at: 'cloud.profiles:3', message: 'only from the global settings' }],
    },
    'a cloud option under minion': {
      files: metal('  minion:\n    script_args: -P'),
      findings: [{ at: 'cloud.profiles:4', message: 'is under minion' }],
    },
    'a driver option in cloud.conf.d': {
      files: metal('', { 'cloud.conf.d/a.conf': 'keyname: a\n' }),
      findings: [{ at: 'cloud.conf.d/a.conf:1', message: 'not read from the global settings' }],
    },
    'a driver option in the cloud file, with a map': {
      files: withMap('web: [a]\n', { cloud: 'keyname: a\n' }),
      findings: [{ at: 'cloud:1', message: 'not those made from a map' }],
    },
  },
});
