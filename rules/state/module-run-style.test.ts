import { testRule } from '../testing.ts';
import rule from './module-run-style.ts';
import { inState, stateOf } from './testing.ts';

testRule(rule, {
  valid: {
    'both styles from 3005': {
      files: inState(stateOf('module.run', 'test.ping: []', 'order: 1') + 'test.ping: module.run\n'),
    },
    'the new style with its option': {
      version: '3004.2',
      files: inState(stateOf('module.run', 'test.ping: []'), { 'minion.d/a.conf': 'use_superseded: [module.run]\n' }),
    },
    'a computed function': { files: inState(stateOf('module.run', 'name: {{ pillar.f }}')) },
  },
  invalid: {
    'the new style without its option': {
      version: '3004.2',
      files: inState(stateOf('module.run', 'test.ping: []')),
      findings: [{ at: 'salt/a.sls:2', severity: 'warning', message: 'use_superseded' }],
    },
    'the old style with it': {
      version: '3004.2',
      files: inState(stateOf('module.run', 'name: test.ping'), { minion: 'use_superseded: [module.run]\n' }),
      findings: [{ at: 'salt/a.sls:2', severity: 'warning', message: 'only the new style' }],
    },
    'the new style before it existed': {
      version: '2016.11.10',
      files: inState(stateOf('module.run', 'test.ping: []')),
      findings: [{ at: 'salt/a.sls:2', message: 'does not know' }],
    },
    'a mix': {
      files: inState(stateOf('module.run', 'test.ping: []', 'returner: syslog')),
      findings: [{ at: 'salt/a.sls:4', message: '"returner"' }],
    },
    'module.wait on 3005': {
      version: '3005.1',
      files: inState(stateOf('module.wait', 'test.ping: []')),
      findings: [{ at: 'salt/a.sls:2', message: 'triggered', help: '3006.0' }],
    },
    'no function': {
      files: inState(stateOf('module.run', 'm_name: a')),
      findings: [{ at: 'salt/a.sls:2', message: 'names no function' }],
    },
  },
});
