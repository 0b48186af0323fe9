import { testRule } from '../testing.ts';
import rule from './masked-pillar.ts';

testRule(rule, {
  valid: {
    'an earlier release': {
      files: { '_modules/app.py': "token = __salt__['pillar.get']('a:b')\n" },
      version: '3007.14',
    },
    unmask: { files: { '_modules/app.py': "token = __salt__['pillar.get']('a:b', unmask=True)\n" }, version: '3008.2' },
    'arguments that may hold unmask': {
      files: { '_modules/app.py': "__salt__['pillar.get']('a', **options)\n" },
      version: '3008.2',
    },
    'a number, and a mere test': {
      files: {
        '_modules/app.py': "port = __salt__['pillar.get']('port', 80)\nif __salt__['pillar.get']('on'):\n    pass\n",
      },
      version: '3008.2',
    },
    'code that runs while rendering': {
      files: {
        '_pillar/a.py': "token = __salt__['pillar.get']('a:b')\n",
        'a.sls': "#!py\ntoken = __salt__['pillar.get']('a:b')\n",
      },
      version: '3008.2',
    },
  },
  invalid: {
    'a string': {
      files: { '_modules/app.py': "token = __salt__['pillar.get']('a:b')\n" },
      version: '3008.2',
      findings: [{ at: '_modules/app.py:1', message: 'asterisks for each string' }],
      fixed: { '_modules/app.py': "token = __salt__['pillar.get']('a:b', unmask=True)\n" },
    },
    'a number from 3008.3': {
      files: { '_modules/app.py': "port = __salt__['pillar.get']('port', 80)\n" },
      version: '3008.3',
      findings: [{ at: '_modules/app.py:1', message: 'number and boolean' }],
      fixed: { '_modules/app.py': "port = __salt__['pillar.get']('port', 80, unmask=True)\n" },
    },
    'unmask too early': {
      files: { '_modules/app.py': "token = __salt__['pillar.get']('a:b', unmask=True)\n" },
      version: '3007.14',
      findings: [{ at: '_modules/app.py:1', message: 'only from 3008.0' }],
    },
  },
});
