import { testRule } from '../testing.ts';
import rule from './masked-pillar.ts';

testRule(rule, {
  valid: {
    'an earlier release': {
      files: { '_modules/app.py': "token = __salt__['pillar.get']('a:b')\n" },
      version: '3007.14',
    },
    unmask: { files: { '_modules/app.py': "token = __salt__['pillar.get']('a:b', unmask=True)\n" }, version: '3008.2' },
    'unmask where any keyword is taken': {
      files: {
        '_modules/app.py': "__salt__['pillar.item']('a', unmask=True)\n__salt__['pillar.items'](unmask=True)\n",
      },
      version: '3006.8',
    },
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
        'pillar/a.sls': "#!py\ntoken = __salt__['pillar.get']('a:b')\n",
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
    'states written in Python': {
      files: { 'a.sls': "#!py\nstate = {'cmd.run': [{'name': __salt__['pillar.get']('a')}]}\n" },
      version: '3008.2',
      findings: [{ at: 'a.sls:2', message: 'Under the py renderer' }],
      fixed: { 'a.sls': "#!py\nstate = {'cmd.run': [{'name': __salt__['pillar.get']('a', unmask=True)}]}\n" },
    },
    'unmask once pillar.item names its arguments': {
      files: { '_modules/app.py': "__salt__['pillar.item']('a', unmask=True)\n" },
      version: '3007.14',
      findings: [{ at: '_modules/app.py:1', message: 'only from 3008.0' }],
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
