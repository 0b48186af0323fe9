import { testRule } from '../testing.ts';
import rule from './monkey-patch.ts';

testRule(rule, {
  valid: {
    'a marker': {
      files: {
        '_modules/app.py':
          '# salt-patch: saltstack/salt#1\nimport salt.utils.path\n\nsalt.utils.path.which = lambda name: name\n',
      },
    },
    reading: { files: { '_modules/app.py': 'import salt.utils.path\nwhich = salt.utils.path.which\n' } },
    "lending the loader's globals": {
      files: { '_modules/app.py': 'import salt.modules.file\nsalt.modules.file.__salt__ = __salt__\n' },
    },
    'another package': { files: { '_modules/app.py': 'import os\nos.sep = "/"\n' } },
  },
  invalid: {
    'an assignment': {
      files: { '_modules/app.py': 'import salt.utils.path\n\nsalt.utils.path.which = lambda name: name\n' },
      findings: [{ at: '_modules/app.py:3', message: '"salt.utils.path.which"' }],
    },
    'a method, through another name': {
      files: { '_modules/app.py': 'from salt.state import State as S\nS.call = mine\n' },
      findings: [{ at: '_modules/app.py:2', message: '"salt.state.State.call"' }],
    },
    setattr: {
      files: { '_modules/app.py': 'import salt.state\nsetattr(salt.state, "a", 1)\n' },
      findings: [{ at: '_modules/app.py:2', message: '"salt.state"' }],
    },
  },
});
