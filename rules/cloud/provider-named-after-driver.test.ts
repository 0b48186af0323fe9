import { testRule, withProfiles } from '../testing.ts';
import rule from './provider-named-after-driver.ts';

const beside = (lab) =>
  withProfiles('a:\n  provider: lab\n', {
    'cloud.providers': `saltify:\n  driver: saltify\n  ssh_port: 2222\nlab:\n${lab}`,
  });

testRule(rule, {
  valid: {
    'a provider that sets the same options': { files: beside('  driver: saltify\n  ssh_port: 22\n') },
    'a child, which is meant to inherit': { files: beside('  extends: saltify:saltify\n') },
    'another driver': { files: beside('  driver: vagrant\n') },
  },
  invalid: {
    'a setting that leaks': {
      files: beside('  driver: saltify\n'),
      findings: [{ at: 'cloud.providers:1', message: '"ssh_port" to the VMs of provider "lab"' }],
    },
  },
});
