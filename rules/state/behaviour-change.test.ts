import { testRule } from '../testing.ts';
import rule from './behaviour-change.ts';
import { inState, stateOf } from './testing.ts';

testRule(rule, {
  valid: {
    'pip with an environment': { from: '3004.2', files: inState(stateOf('pip.installed', 'bin_env: /a')) },
    'one that a branch gives': {
      from: '3004.2',
      files: inState(stateOf('pip.installed', 'name: a') + '{% if pillar.a %}\n    - bin_env: /a\n{% endif %}\n'),
    },
    'a change that lies behind': { from: '3006.1', files: inState(stateOf('pip.installed')) },
    'a tree that has chosen its x509': {
      from: '3007.1',
      version: '3008.2',
      files: inState(stateOf('x509.certificate_managed'), { minion: 'features:\n  x509_v2: true\n' }),
    },
  },
  invalid: {
    'pip going to onedir, once': {
      from: '3004.2',
      version: '3008.2',
      files: inState(stateOf('pip.installed')),
      findings: [{ at: 'salt/a.sls:2', message: 'its own Python', help: 'bin_env' }],
    },
    'pip in a loop': {
      from: '3004.2',
      files: inState('{% for p in pillar.ps %}\n{{ p }}:\n  pip.installed:\n    - upgrade: True\n{% endfor %}\n'),
      findings: [{ at: 'salt/a.sls:3', message: 'its own Python' }],
    },
    'a new bundled Python': {
      from: '3007.1',
      version: '3008.2',
      files: inState(stateOf('pip.installed')),
      findings: [{ at: 'salt/a.sls:2', message: '3.14' }],
    },
    'x509 keys': {
      from: '3007.1',
      version: '3008.2',
      files: inState(stateOf('x509.private_key_managed', 'bits: 4096')),
      findings: [
        { at: 'salt/a.sls:2', message: '0400' },
        { at: 'salt/a.sls:3', message: 'bits', help: 'keysize' },
      ],
    },
  },
});
