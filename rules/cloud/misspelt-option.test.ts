import { testRule, withProfiles } from '../testing.ts';
import rule from './misspelt-option.ts';

const ec2 = (lines, others) => withProfiles(`web:\n  provider: aws\n  image: a\n  size: b\n${lines}\n`, others);

testRule(rule, {
  valid: {
    'a slip that is reported with the constraint that it breaks': {
      files: withProfiles('a:\n  provider: metal\n  key_filenam: /k\n'),
    },
    "keys of the user's own, and of other drivers": { files: ec2('  owner: a\n  private_networking: true') },
    'a near miss beside the real key': { files: ec2('  tag: {}\n  tags: {}') },
    'an allowed key': {
      files: ec2('  tags: {}', { '.salt-lint': 'rules:\n  cloud/misspelt-option:\n    allow: [tags]\n' }),
    },
    'a slip for a required key, which is reported as missing': {
      files: withProfiles('web:\n  provider: aws\n  imgae: a\n  size: b\n'),
    },
    "any driver's option when the provider is out of sight": {
      files: { 'cloud.profiles': 'web:\n  provider: a\n  ssh_key_file: b\n' },
    },
  },
  invalid: {
    'an option of the driver': {
      files: ec2('  del_all_vol_on_destroy: true'),
      fixed: { 'cloud.profiles': ec2('  del_all_vols_on_destroy: true')['cloud.profiles'] },
      findings: [{ at: 'cloud.profiles:5', message: '"del_all_vol_on_destroy"', help: '"del_all_vols_on_destroy"' }],
    },
    'two slips for one option': {
      files: ec2('  script-args: -P\n  script_arg: -X'),
      fixed: { 'cloud.profiles': ec2('  script_args: -P\n  script_arg: -X')['cloud.profiles'] },
      findings: [
        { at: 'cloud.profiles:5', message: '"script-args"' },
        { at: 'cloud.profiles:6', message: '"script_arg"' },
      ],
    },
    'dashes for underscores': {
      files: ec2('  script-args: -P'),
      fixed: { 'cloud.profiles': ec2('  script_args: -P')['cloud.profiles'] },
      findings: [{ at: 'cloud.profiles:5', message: '"script-args"', help: '"script_args"' }],
    },
    'an option of the minion': {
      files: ec2('  minion:\n    mastr: a'),
      fixed: { 'cloud.profiles': ec2('  minion:\n    master: a')['cloud.profiles'] },
      findings: [{ at: 'cloud.profiles:6', message: '"mastr"', help: '"master"' }],
    },
    'a nested key': {
      files: ec2('  spot_config:\n    spot_prize: 1'),
      fixed: { 'cloud.profiles': ec2('  spot_config:\n    spot_price: 1')['cloud.profiles'] },
      findings: [{ at: 'cloud.profiles:6', message: '"spot_prize"', help: '"spot_price"' }],
    },
    'a global setting': {
      files: { cloud: 'keysize: 2048\nsync_after_instal: all\n' },
      fixed: { cloud: 'keysize: 2048\nsync_after_install: all\n' },
      findings: [{ at: 'cloud:2', message: 'the global settings' }],
    },
  },
});
