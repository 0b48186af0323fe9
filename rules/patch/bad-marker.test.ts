import { testRule } from '../testing.ts';
import rule from './bad-marker.ts';

testRule(rule, {
  valid: {
    'every part': {
      files: {
        '_modules/app.py':
          '# salt-patch: https://github.com/saltstack/salt/pull/1 fixed-in 3006.9, v3007.2 -- why, and more\n',
      },
    },
    'a reference alone, in Jinja': {
      files: { 'app.sls': '{#- salt-patch: saltstack/salt@abc123 -#}\napp:\n  test.nop: []\n' },
    },
    'a release to come': { files: { '_modules/app.py': '# salt-patch: saltstack/salt#1 fixed-in 3009.0\n' } },
    'a state of that name': { files: { 'a.sls': 'salt-patch:\n  test.nop: []\n' } },
  },
  invalid: {
    'no reference': {
      files: { '_modules/app.py': '# salt-patch: fixed-in 3006.9\n' },
      findings: [{ at: '_modules/app.py:1', message: 'does not start with a URL' }],
    },
    'another word': {
      files: { '_modules/app.py': '# salt-patch: saltstack/salt#1 until 3006\n' },
      findings: [{ at: '_modules/app.py:1', message: 'where "fixed-in" belongs' }],
    },
    'no release': {
      files: { '_modules/app.py': 'x = 1  # salt-patch: saltstack/salt#1 fixed-in\n' },
      findings: [{ at: '_modules/app.py:1', message: 'names no release' }],
    },
    'a release that never was': {
      files: { '_modules/app.py': '# salt-patch: saltstack/salt#1 fixed-in 2020.1\n' },
      findings: [{ at: '_modules/app.py:1', message: '"2020.1"' }],
    },
  },
});
