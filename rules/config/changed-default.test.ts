import { testRule } from '../testing.ts';
import rule from './changed-default.ts';

testRule(rule, {
  valid: {
    'an option that is set': {
      files: { master: 'gpg_keydir: /etc/salt/gpgkeys\ngpg_decrypt_must_succeed: false\n' },
      from: '3006.9',
      version: '3007.1',
    },
    'a move that changes none': {
      files: { master: 'gpg_keydir: /etc/salt/gpgkeys\n' },
      from: '3007.0',
      version: '3007.1',
    },
    'a default that is only spelt anew': {
      files: { master: 'gpg_keydir: /etc/salt/gpgkeys\n' },
      from: '2018.3.4',
      version: '2019.2.0',
    },
  },
  invalid: {
    'a change that matters': {
      files: { master: 'worker_threads: 8\ngpg_keydir: /etc/salt/gpgkeys\n' },
      from: '3006.9',
      version: '3007.1',
      findings: [{ at: 'master:2', message: '"gpg_decrypt_must_succeed"' }],
    },
    'a change that may matter': {
      files: { minion: 'master: a\n' },
      from: '3005.1',
      version: '3006.0',
      findings: [{ at: 'minion:1', message: 'fqdns grain empty', severity: 'info' }],
    },
    'a generated change': {
      files: { minion: 'master: a\n' },
      from: '3006.5',
      version: '3006.8',
      findings: [{ at: 'minion:1', message: 'request_channel_timeout from 30 to 60', severity: 'info' }],
    },
  },
});
