import { testRule, withProfiles } from '../testing.ts';
import rule from './option-not-in-release.ts';

const files = withProfiles('web:\n  provider: a\n  public_ip: true\n', {
  'cloud.providers': 'a:\n  driver: azurearm\n',
});

testRule(rule, {
  valid: {
    'a release that reads it': { files, version: '2018.3.5' },
    'a release without the driver': { files, version: '3007.0' },
  },
  invalid: {
    'an option that was taken out': {
      files,
      findings: [{ at: 'cloud.profiles:3', message: 'stopped reading it in 2019.2.0' }],
    },
    'an option that comes later': {
      files: withProfiles('web:\n  provider: metal\n  win_install_dir: D\n'),
      findings: [{ at: 'cloud.profiles:3', message: 'it is read from 3008.0 on' }],
    },
  },
});
