import { readFileSync } from 'node:fs';
import { testRule } from '../testing.ts';
import rule from './no-dispatch.ts';
import { SCRIPT_PATH, withSettings } from './testing.ts';

const TOY = readFileSync(new URL('../../examples/bootstrap/toy.sh', import.meta.url), 'utf8');
const CUT = `__ScriptName=bootstrap-salt.sh\n${TOY.split('first_defined()')[0]}`;
const findings = [{ at: 'bootstrap-salt.sh:1', message: 'never calls an install function' }];

testRule(rule, {
  valid: {
    'a script that dispatches': { files: { 'bootstrap-salt.sh': TOY } },
    'a deploy script of another kind': { files: { 'cloud.deploy.d/own.sh': '#!/bin/sh\necho hello\n' } },
    'a wrapper of the same name': { files: { 'bootstrap-salt.sh': '#!/bin/sh\napt-get install salt-minion\n' } },
    'a syntax error, which has its own rule': { files: { 'bootstrap-salt.sh': `${TOY}if true\n` } },
  },
  invalid: {
    'a copy that was cut short': { files: { 'bootstrap-salt.sh': CUT }, findings },
    'an empty file': {
      files: withSettings('ssh_host: a', { [SCRIPT_PATH]: '' }),
      findings: [{ at: `${SCRIPT_PATH}:1`, severity: 'warning', message: 'is empty' }],
    },
    'one that VMs are deployed with': {
      files: withSettings('ssh_host: a', { [SCRIPT_PATH]: CUT }),
      findings: [{ ...findings[0], at: `${SCRIPT_PATH}:1`, severity: 'warning' }],
    },
  },
});
