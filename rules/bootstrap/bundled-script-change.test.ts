import { readFileSync } from 'node:fs';
import { testRule } from '../testing.ts';
import rule from './bundled-script-change.ts';
import { SCRIPT_PATH, withSettings } from './testing.ts';

const TOY = readFileSync(new URL('../../examples/bootstrap/toy.sh', import.meta.url), 'utf8');
const files = withSettings('ssh_host: a', { '.salt-lint': `rules:\n  ${rule.id}: {every_vm: true}\n` });

testRule(rule, {
  valid: {
    'the same script': { files, from: '3006.7', version: '3006.9' },
    'an image that names its system': { files: withSettings('image: debian-12'), from: '3006.9', version: '3006.10' },
    "the tree's own script": { files: { ...files, [SCRIPT_PATH]: TOY }, from: '3006.9', version: '3006.10' },
  },
  invalid: {
    'lost platforms': {
      files,
      from: '3006.9',
      version: '3006.10',
      findings: [{ at: 'cloud.profiles:1', message: 'debian 9/10' }],
    },
    'the move to onedir': {
      files: withSettings('image: debian-11'),
      from: '3006.0',
      version: '3006.1',
      findings: [{ at: 'cloud.profiles:1', message: 'installs onedir packages' }],
    },
  },
});
