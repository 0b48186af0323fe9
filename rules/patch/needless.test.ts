import { testRule } from '../testing.ts';
import rule from './needless.ts';

testRule(rule, {
  valid: {
    'an earlier release': {
      files: { '_modules/app.py': '# salt-patch: https://example.org/fix fixed-in 3006.9, 3007.2\n' },
    },
    'a later line that lacks the fix': {
      files: { '_modules/app.py': '# salt-patch: https://example.org/fix fixed-in 3006.9, 3007.2\n' },
      version: '3007.1',
    },
    'no known fix': { files: { '_modules/app.py': '# salt-patch: saltstack/salt#1\n' } },
    "the marker's word over the data": {
      files: { '_modules/app.py': '# salt-patch: saltstack/salt#51869 fixed-in 3008\n' },
    },
  },
  invalid: {
    'an upgrade': {
      files: { '_modules/app.py': '# salt-patch: https://example.org/fix fixed-in 3006.9, 3007.2\n' },
      from: '3006.8',
      version: '3006.9',
      findings: [{ at: '_modules/app.py:1', message: 'came in 3006.9' }],
    },
    'a line after those named': {
      files: { '_modules/app.py': '# salt-patch: https://example.org/fix fixed-in 3006.9, 3007.2\n' },
      version: '3008.0',
      findings: [{ at: '_modules/app.py:1', message: 'came in 3007.2' }],
    },
    'a fix that the data knows': {
      files: { 'app.sls': '{# salt-patch: saltstack/salt#51869 #}\napp:\n  test.nop: []\n' },
      findings: [{ at: 'app.sls:1', message: 'came in 2019.2.1' }],
    },
    "a master's file": {
      files: { master: '# salt-patch: saltstack/salt#51869\nworker_threads: 9\n' },
      findings: [{ at: 'master:1', message: 'no longer needed' }],
    },
  },
});
