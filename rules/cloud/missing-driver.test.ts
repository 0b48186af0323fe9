import { SALTIFY, testRule, withProfiles } from '../testing.ts';
import rule from './missing-driver.ts';

const old = withProfiles('web:\n  provider: metal\n', { 'cloud.providers': 'metal:\n  provider: saltify\n' });

testRule(rule, {
  valid: {
    'the old key while it works': { files: old, version: '2016.11.10' },
    'a block that only holds an anchor': {
      files: { 'cloud.providers': 'common: &common\n  ssh_port: 22\nmetal:\n  <<: *common\n  driver: saltify\n' },
    },
    'an inherited driver': { files: { 'cloud.providers': `${SALTIFY}lab:\n  extends: metal:saltify\n` } },
  },
  invalid: {
    'the old key from 2017.7.0': {
      files: old,
      version: '2017.7.0',
      fixed: { 'cloud.providers': SALTIFY },
      findings: [
        { at: 'cloud.providers:2', message: 'discarded, and with it profile "web"', help: '"driver: saltify"' },
      ],
    },
    'the new key before 2015.8.0': {
      files: { 'cloud.providers': SALTIFY },
      version: '2015.5.11',
      fixed: { 'cloud.providers': old['cloud.providers'] },
      findings: [{ at: 'cloud.providers:2', message: 'only from "provider"' }],
    },
    'a slip': {
      files: { 'cloud.providers': 'metal:\n  drivr: saltify\n' },
      findings: [{ at: 'cloud.providers:2', message: 'has no driver', help: 'rename "drivr"' }],
    },
    'an empty driver': {
      files: { 'cloud.providers': 'metal:\n  driver:\n' },
      findings: [{ at: 'cloud.providers:2', message: 'is empty, so every' }],
    },
    'none in the cloud file': {
      files: { cloud: 'providers:\n  metal:\n    ssh_port: 22\n' },
      findings: [{ at: 'cloud:2', message: 'every salt-cloud command fails' }],
    },
  },
});
