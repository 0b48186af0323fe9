import { testRule } from '../testing.ts';
import rule from './removed-argument.ts';

testRule(rule, {
  valid: {
    'a release that takes it': {
      files: { '_modules/app.py': "__salt__['mine.get']('a', 'b', expr_form='grain')\n" },
      version: '2018.3.4',
    },
    "the tree's own function": {
      files: {
        '_modules/app.py': "__salt__['mine.get']('a', 'b', expr_form='grain')\n",
        '_modules/mine.py': 'def get(tgt, fun, expr_form):\n    pass\n',
      },
    },
    'a caught failure': {
      files: {
        '_modules/app.py': "try:\n    __salt__['mine.get']('a', 'b', expr_form='grain')\nexcept TypeError:\n    pass\n",
      },
    },
    'both names': { files: { '_modules/app.py': "client.cmd('a', 'b', expr_form=t, tgt_type=t)\n" } },
  },
  invalid: {
    'an execution function': {
      files: { '_modules/app.py': "__salt__['mine.get']('a', 'b', expr_form='grain')\n" },
      findings: [{ at: '_modules/app.py:1', message: 'raises TypeError' }],
      fixed: { '_modules/app.py': "__salt__['mine.get']('a', 'b', tgt_type='grain')\n" },
    },
    'a method of the client': {
      files: { '_modules/app.py': "client.cmd('a', 'b', expr_form='list')\n" },
      findings: [{ at: '_modules/app.py:1', message: 'as a glob', severity: 'warning' }],
      fixed: { '_modules/app.py': "client.cmd('a', 'b', tgt_type='list')\n" },
    },
    "a function of Salt's": {
      files: { '_modules/app.py': "from salt.utils.event import get_event\nget_event('master', transport='tcp')\n" },
      version: '3007.1',
      findings: [{ at: '_modules/app.py:2', message: '"transport"' }],
    },
  },
});
