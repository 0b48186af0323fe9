import { EC2, testRule, withMap, withProfiles } from '../testing.ts';
import rule from './known-regression.ts';

const deleting = (lines) =>
  withProfiles(`a:\n  provider: aws\n${lines}`, { 'cloud.providers': `${EC2}  del_root_vol_on_destroy: true\n` });
const MAPPED = '  block_device_mappings:\n    - DeviceName: /dev/sda1\n';

testRule(rule, {
  valid: {
    'a base whose child avoids it': { files: deleting(`b:\n  extends: a\n${MAPPED}`), version: '2016.11.0' },
    'a profile that overrides the trigger': {
      files: deleting('  del_root_vol_on_destroy: false\n'),
      version: '2016.11.0',
    },
    'a trigger that cannot be known': {
      files: deleting('  del_root_vol_on_destroy: sdb://a/b\n'),
      version: '2016.11.0',
    },
    'a driver that an extension supplies': {
      files: withProfiles('a:\n  provider: p\n', {
        'cloud.providers': 'p:\n  driver: proxmox\n',
        '.salt-lint': 'extra_drivers: proxmox',
      }),
      version: '3008.2',
    },
  },
  invalid: {
    'one cause for the profiles that suffer': {
      files: deleting(`b:\n  provider: aws\nc:\n  provider: aws\n${MAPPED}`),
      version: '2016.11.0',
      findings: [
        {
          at: 'cloud.providers:7',
          message: 'Salt 2016.11.0 crashes before launching profiles "a" and "b"',
          help: '2016.11.2',
        },
      ],
    },
    'a host that a map sets up for it': {
      files: withProfiles('a:\n  provider: aws\n', {
        'a.map': 'a:\n  - b\n  - c:\n      del_root_vol_on_destroy: true\n',
      }),
      version: '2016.11.0',
      findings: [{ at: 'a.map:4', message: 'host "c"' }],
    },
    'the missing bundled script, once': {
      files: withMap('web: [a, b]\n'),
      from: '2015.8.7',
      version: '2015.8.8',
      findings: [
        {
          at: 'cloud.providers:2',
          message: 'reports success without installing a minion on profile "db" and hosts "a" and "b"',
        },
      ],
    },
  },
});
