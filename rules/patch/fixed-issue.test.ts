import { testRule } from '../testing.ts';
import rule from './fixed-issue.ts';

testRule(rule, {
  valid: {
    'a release without the fix': {
      files: { '_modules/app.py': '# https://github.com/saltstack/salt/issues/61173\n' },
      version: '3006.2',
    },
    'a link that is data': {
      files: { 'a.sls': 'a:\n  test.nop:\n    - name: https://github.com/saltstack/salt/issues/61173\n' },
    },
    'another repository': {
      files: { '_modules/app.py': '# https://github.com/saltstack/salt-bootstrap/issues/61173\n' },
    },
    'an issue that a marker names': {
      files: {
        '_modules/app.py':
          '# salt-patch: https://github.com/saltstack/salt/issues/61173 fixed-in 3008\n# https://github.com/saltstack/salt/issues/61173\n',
      },
    },
  },
  invalid: {
    'each issue once': {
      files: { '_modules/app.py': '# https://github.com/saltstack/salt/issues/61173\n# saltstack/salt#61173\n' },
      findings: [{ at: '_modules/app.py:1', message: 'came in 3006.3' }],
    },
    'a docstring': {
      files: { '_modules/app.py': '"""\nSee https://github.com/saltstack/salt/issues/61173\n"""\n' },
      findings: [{ at: '_modules/app.py:2', message: '#61173' }],
    },
    'a Jinja comment': {
      files: { 'map.jinja': '{#\n  https://github.com/saltstack/salt/issues/61173\n#}\n', 'a.sls': '' },
      findings: [{ at: 'map.jinja:2', message: '#61173' }],
    },
  },
});
