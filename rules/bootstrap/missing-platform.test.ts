import { readFileSync } from 'node:fs';
import { testRule } from '../testing.ts';
import rule from './missing-platform.ts';

const TOY = readFileSync(new URL('../../examples/bootstrap/toy.sh', import.meta.url), 'utf8');
const OTHERS = 'rhel, centos, centos-stream, rocky, almalinux, oracle, fedora, sles, photon';
const tree = (script, ignored = '') => ({
  'bootstrap-salt.sh': script,
  '.salt-lint': `rules:\n  bootstrap/missing-platform:\n    unused_platforms: [${OTHERS}${ignored}]\n`,
});

testRule(rule, {
  valid: {
    'a release from before Amazon Linux 2023': { files: tree(TOY), version: '3006.4' },
    'a script with the function': { files: tree(TOY.replace('install_amzn_2_onedir', 'install_amzn_onedir')) },
    'a platform that is ignored': { files: tree(TOY, ', "amazon:2023"') },
    'support that is uncertain': { files: tree(TOY.replace('install_ubuntu_onedir', 'other')), version: '3004' },
    'a template': { files: tree(`${TOY}{% include 'more.sh' %}\n`) },
  },
  invalid: {
    'Amazon Linux 2023': {
      files: tree(TOY),
      version: '3006.5',
      findings: [{ at: 'bootstrap-salt.sh:65', message: 'supports Amazon Linux 2023', help: 'install_amzn_2_onedir' }],
    },
  },
});
