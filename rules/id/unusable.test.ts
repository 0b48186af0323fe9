import { testRule } from '../testing.ts';
import rule from './unusable.ts';
import { debian, nameless, testFleetRule } from './testing.ts';

testFleetRule(rule, {
  valid: {
    'an address': { hosts: [nameless()] },
    'a placeholder in the cache, which has its own rule': { hosts: [debian('web1', { idCache: 'noname' })] },
  },
  invalid: {
    'the last resort': { hosts: [nameless({ addresses: [] })], findings: [['warning', '"localhost"']] },
    'an empty /etc/hostname': {
      hosts: [debian('web1', { etcHostname: '' })],
      version: '0.17.0',
      findings: [['error', 'is empty']],
    },
    'a link in a comment': {
      hosts: [debian('web1', { etcHosts: '127.0.0.1 localhost # a.b.c.example.com/hosts' })],
      version: '2015.8.0',
      findings: [['error', 'key file']],
    },
  },
});

testRule(rule, {
  valid: {
    'localhost on purpose': { files: { minion: 'id: localhost\n' } },
    'an empty id that counts as unset': { files: { minion: "id: ''\n" } },
    'a reference': { files: { minion: 'id: sdb://env/ID\n' } },
  },
  invalid: {
    'a slash': { files: { minion: 'id: eu/web1\n' }, findings: [{ at: 'minion:1', message: 'key file' }] },
    'an empty id that counts': {
      files: { minion: "id: ''\n" },
      version: '2015.8.0',
      findings: [{ at: 'minion:1', message: 'is empty' }],
    },
  },
});
