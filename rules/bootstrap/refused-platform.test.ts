import { readFileSync } from 'node:fs';
import { testRule } from '../testing.ts';
import rule from './refused-platform.ts';
import { SCRIPT_PATH, withSettings } from './testing.ts';

const TOY = readFileSync(new URL('../../examples/bootstrap/toy.sh', import.meta.url), 'utf8');

testRule(rule, {
  valid: {
    'a system that the script knows': { files: withSettings('image: debian-12-x64') },
    'an image that names none': { files: withSettings('image: ami-0a1b2c3d') },
    'a release whose script has caught up': { files: withSettings('image: al2023-ami'), version: '3006.10' },
    'a type that has functions there': { files: withSettings('image: alpine-3.19\nscript_args: git') },
    'arguments that are refused anyway': { files: withSettings('image: al2023-ami\nscript_args: bogus') },
  },
  invalid: {
    'Amazon Linux 2023 with the script of 3006.5': {
      files: withSettings('image: al2023-ami-2023.3-arm64'),
      version: '3006.5',
      findings: [{ at: 'cloud.profiles:3', message: 'Amazon Linux 2023, which Salt supports', help: '_2_onedir' }],
    },
    'a system that an upgrade drops': {
      files: withSettings('image: centos-7-x64'),
      from: '3006.9',
      version: '3006.10',
      findings: [{ at: 'cloud.profiles:3', message: 'end of life' }],
    },
    "a user's platform with the tree's script": {
      files: withSettings('image: corp-os-3', {
        [SCRIPT_PATH]: TOY,
        '.salt-lint': 'platforms:\n  corp:3:x86_64:\n    files: {/etc/os-release: ID=corp}\n',
      }),
      findings: [{ at: 'cloud.profiles:3', message: 'stops on corp 3', help: 'install_corp_deps' }],
    },
  },
});
