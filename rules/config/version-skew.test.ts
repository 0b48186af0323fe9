import { testRule } from '../testing.ts';
import rule from './version-skew.ts';

testRule(rule, {
  valid: {
    'very old minions with no master_tops': {
      files: { master: 'worker_threads: 8\n' },
      from: '2017.7.8',
      version: '3006.0',
    },
    'a lowered minimum': {
      files: { master: 'worker_threads: 8\n', 'master.d/a.conf': 'minimum_auth_version: 2\n' },
      from: '3006.9',
      version: '3006.23',
    },
    'a line that has yet to raise it': { files: { master: 'worker_threads: 8\n' }, from: '3006.9', version: '3007.8' },
    'a minion with no master': { files: { minion: 'file_client: local\n' }, from: '3006.9', version: '3006.23' },
  },
  invalid: {
    'a lock-out': {
      files: { master: 'worker_threads: 8\n' },
      from: '3007.1',
      version: '3007.9',
      findings: [{ at: 'master:1', message: 'minimum_auth_version' }],
    },
    'a minimum that is set too high': {
      files: { master: 'worker_threads: 8\nminimum_auth_version: 3\n' },
      from: '3006.9',
      version: '3006.23',
      findings: [{ at: 'master:2', message: 'locks out' }],
    },
    'minions that may lag behind': {
      files: { master: 'worker_threads: 8\n' },
      from: '3006.16',
      version: '3006.17',
      findings: [{ at: 'master:1', message: 'still older', severity: 'info' }],
    },
    'very old minions': {
      files: { master: 'worker_threads: 8\nmaster_tops: {ext_nodes: a}\n' },
      from: '2017.7.8',
      version: '3006.0',
      findings: [{ at: 'master:2', message: 'master_tops' }],
    },
    'a minion that goes first': {
      files: { minion: 'master: a\n' },
      from: '3004',
      version: '3005.1',
      findings: [{ at: 'minion:1', message: 'older than 3004.1' }],
    },
  },
});
