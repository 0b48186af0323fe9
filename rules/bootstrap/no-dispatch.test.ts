import { readFileSync } from 'node:fs';
import { testRule } from '../testing.ts';
import rule from './no-dispatch.ts';

const TOY = readFileSync(new URL('../../examples/bootstrap/toy.sh', import.meta.url), 'utf8');
const findings = [{ at: 'bootstrap-salt.sh:1', message: 'never calls an install function' }];

testRule(rule, {
  valid: {
    'a script that dispatches': { files: { 'bootstrap-salt.sh': TOY } },
    'a deploy script of another kind': { files: { 'cloud.deploy.d/own.sh': '#!/bin/sh\necho hello\n' } },
    'a syntax error, which has its own rule': { files: { 'bootstrap-salt.sh': `${TOY}if true\n` } },
  },
  invalid: {
    'a copy that was cut short': { files: { 'bootstrap-salt.sh': TOY.split('first_defined()')[0] }, findings },
  },
});
