import { readFileSync } from 'node:fs';
import { testRule } from '../testing.ts';
import rule from './refused-arguments.ts';
import { SCRIPT_PATH, withSettings } from './testing.ts';

const TOY = readFileSync(new URL('../../examples/bootstrap/toy.sh', import.meta.url), 'utf8');
const args = (text, others) => withSettings(`script_args: ${text}`, others);
const refused = (text, message, more = {}, version = '3006.8') => ({
  files: args(text),
  version,
  findings: [{ at: 'cloud.profiles:3', message, ...more }],
});

testRule(rule, {
  valid: {
    'no arguments': { files: withSettings('ssh_host: a') },
    'flags, a type and a version': { files: args('-P -x python3 -i web1 stable 3006.8') },
    'a quoted git ref': { files: args(`"-P git 'v3006.0'"`) },
    'a value that holds spaces and dashes': { files: args(`>-\n  -j '{"a": "b -c"}' stable`) },
    'a master without a minion': { files: withSettings('make_minion: false\nmake_master: true') },
    'a version of a shape that was never tried': { files: args('stable 3006.x') },
    'arguments that the shell computes': { files: args('stable $(cat /etc/wanted)') },
    'a placeholder': { files: args('stable <version>') },
    'a VM that is not deployed': { files: withSettings('script_args: bogus\ndeploy: false') },
    'a command of the user': { files: withSettings('script_args: bogus\ndeploy_command: /opt/run') },
    'another bundled script': { files: withSettings('script_args: bogus\nscript: curl-bootstrap') },
    'a script that is no bootstrap script': { files: args('bogus', { [SCRIPT_PATH]: '#!/bin/sh\nexit 1\n' }) },
    "what the tree's own script accepts": { files: args('stable 3006', { [SCRIPT_PATH]: TOY }), version: '2019.2.0' },
  },
  invalid: {
    'make_syndic, which Salt does not read': {
      files: withSettings('make_minion: false\nmake_syndic: true'),
      findings: [{ at: 'cloud.profiles:3', message: 'this use of -N' }],
    },
    'arguments beside an environment, which may stand in for a flag': {
      files: withSettings('script_args: -x python2 stable\nscript_env: {BS_PIP_ALLOWED: "1"}'),
      version: '3008.0',
      findings: [{ at: 'cloud.profiles:3', severity: 'warning', message: '-x python2' }],
    },
    'an option after the type': refused('git v3006.0 -P', 'the option -P after', { help: 'move -P to the front' }),
    'an unknown option': refused('-z stable', 'has no option -z'),
    'a misspelt type': refused('stabel', 'install type "stabel"', { help: 'did you mean "stable"?' }),
    'a version alone': refused('3006.8', 'install type "3006.8"', { help: 'start with stable' }),
    'a version with v': refused('stable v3006.8', 'version "v3006.8"', { help: 'write 3006.8' }),
    'a third argument': refused('stable 3006 now', 'more than an install type and a version'),
    'flags that exclude each other': refused('-M -N -i a stable', 'refuses this use of -N'),
    'Python 2': refused('-x python2 stable', '-x python2', {}, '3008.0'),
    'an open quote': refused(`git 'v3006`, 'a quote is not closed'),
    'a value that may be secret, without showing it': refused('0a1b2c3d4e5f', 'with this install type'),
    'what a newer script accepts': refused('onedir', '"onedir"', { severity: 'warning', help: 'newer' }, '3004'),
    'nothing to install': {
      files: withSettings('make_minion: false'),
      findings: [{ at: 'cloud.profiles:3', message: 'this use of -N', help: 'make_minion' }],
    },
    "what the tree's own script refuses": {
      files: args('onedir', { [SCRIPT_PATH]: TOY }),
      findings: [{ at: 'cloud.profiles:3', message: `${SCRIPT_PATH} cannot install with`, help: 'use stable or git' }],
    },
    'a version that an upgrade takes away': {
      ...refused('stable 3005', 'version "3005"', {}, '3006.10'),
      from: '3006.9',
    },
  },
});
