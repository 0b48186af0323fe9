import { testRule } from '../testing.ts';
import rule from './known-regression.ts';

testRule(rule, {
  valid: {
    'the release with the fix': {
      files: { minion: 'master: salt.example.org\nping_interval: 5\n' },
      version: '2019.2.2',
    },
    'a feature that is off': { files: { minion: 'ping_interval: 0\n' }, version: '2019.2.1' },
  },
  invalid: {
    'a minion': {
      files: { minion: 'master: salt.example.org\nping_interval: 5\n' },
      version: '2019.2.1',
      findings: [{ at: 'minion:2', message: '"ping_interval"', severity: 'warning', help: '2019.2.2' }],
    },
    'a master, on the later line': {
      files: { master: 'file_recv: true\n' },
      version: '3007.4',
      findings: [{ at: 'master:1', message: 'cp.push', severity: 'warning', help: '3007.5' }],
    },
  },
});
