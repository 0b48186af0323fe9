import { testRule } from '../testing.ts';
import rule from './not-checked.ts';
import { DEPLOY, deployScript } from './testing.ts';

testRule(rule, {
  valid: {
    'a plain script': deployScript(':'),
    'a syntax error': deployScript('fi'),
    'broken Jinja': deployScript('{% if (vm.a %}'),
  },
  invalid: {
    'an unreadable script': {
      files: { [DEPLOY]: new Error('permission denied') },
      findings: [{ at: `${DEPLOY}:1`, severity: 'error', message: 'permission denied' }],
    },
    'a binary file': {
      files: { [DEPLOY]: new Uint8Array([35, 33, 0]) },
      findings: [{ at: `${DEPLOY}:1`, message: 'binary' }],
    },
    'deep nesting': {
      ...deployScript(`${'{ '.repeat(5000)}:${'; }'.repeat(5000)}`),
      findings: [{ at: `${DEPLOY}:1`, message: 'nested too deeply' }],
    },
    'branches that do not add up': {
      ...deployScript('{% if vm.a %}\nif true; then\n{% else %}\nif false; then\n{% endif %}\n:\nfi'),
      findings: [{ at: `${DEPLOY}:1`, severity: 'info', message: 'Jinja branches' }],
    },
  },
});
