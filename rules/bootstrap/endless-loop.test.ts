import { readFileSync } from 'node:fs';
import { testRule } from '../testing.ts';
import rule from './endless-loop.ts';

const TOY = readFileSync(new URL('../../examples/bootstrap/toy.sh', import.meta.url), 'utf8');
const after = (line, added) => ({ 'bootstrap-salt.sh': TOY.replace(`${line}\n`, () => `${line}\n${added}\n`) });

testRule(rule, {
  valid: {
    'a loop that ends': { files: after('set -u', 'i=0; while [ $i -lt 9 ]; do i=$((i + 1)); done') },
    'waiting for a file': { files: after('set -u', 'until [ -f /tmp/ready ]; do sleep 1; done') },
    'waiting for a program': { files: after('set -u', 'while pgrep apt; do sleep 1; done') },
  },
  invalid: {
    'a loop that changes nothing': {
      files: after('set -u', 'while true; do sleep 1; done'),
      findings: [{ at: 'bootstrap-salt.sh:4', message: 'never ends' }],
    },
    'a count that never arrives': {
      files: after('set -u', 'i=1; while [ $i -ne 0 ]; do i=$((i + 1)); done'),
      findings: [{ at: 'bootstrap-salt.sh:4', severity: 'warning', message: 'does not end within' }],
    },
    'a loop on one system': {
      files: after('install_debian_deps() { :; }', 'while [ "$system" = amzn ]; do :; done'),
      findings: [{ at: 'bootstrap-salt.sh:44', message: 'hangs on Amazon Linux 2' }],
    },
  },
});
