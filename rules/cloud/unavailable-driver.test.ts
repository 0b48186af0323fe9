import { testRule, withProfiles } from '../testing.ts';
import rule from './unavailable-driver.ts';

const using = (driver) => ({ 'cloud.providers': `a:\n  driver: ${driver}\n` });
const ec2 = withProfiles('web:\n  provider: aws\n');

testRule(rule, {
  valid: {
    'an alias that works': { files: using('digital_ocean'), version: '2018.3.3' },
    'saltify on 3008': { files: using('saltify'), version: '3008.0' },
    'a driver that an extension brings back': {
      files: { ...using('proxmox'), '.salt-lint': 'extra_drivers: [proxmox]' },
      version: '3008.0',
    },
  },
  invalid: {
    'ec2 on 3008': {
      files: ec2,
      version: '3008.0',
      findings: [
        {
          at: 'cloud.providers:4',
          message: 'keeps only saltify), so it drops provider "aws", and with it profile "web"',
          help: '3007.14',
        },
      ],
    },
    'the same at the profile, when only that is asked for': {
      files: ec2,
      version: '3008.0',
      paths: ['cloud.profiles'],
      findings: [{ at: 'cloud.profiles:1', message: 'ec2' }],
    },
    'the same as a note, with no release named': {
      files: ec2,
      version: null,
      findings: [
        { at: 'cloud.providers:4', severity: 'info', message: 'no longer has the ec2 driver', help: '--salt-version' },
      ],
    },
    'a driver that moved to an extension': {
      files: using('azurearm'),
      version: '3007.0',
      findings: [
        { at: 'cloud.providers:2', message: 'azurearm', help: 'install saltext-azurerm, name the driver "azurerm"' },
      ],
    },
    'an alias that is broken for a while': {
      files: using('digital_ocean'),
      version: '2018.3.2',
      findings: [{ at: 'cloud.providers:2', message: 'has no digital_ocean', help: '"digitalocean", or use 2018.3.3' }],
    },
    'a driver with a successor': {
      files: using('vsphere'),
      findings: [{ at: 'cloud.providers:2', message: 'vsphere', help: 'move to the vmware driver' }],
    },
    'a driver that comes later': {
      files: using('hetzner'),
      version: '3002',
      findings: [{ at: 'cloud.providers:2', message: 'has no hetzner', help: 'use 3003 or later' }],
    },
  },
});
