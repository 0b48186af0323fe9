import { testRule } from '../testing.ts';
import rule from './changes-on-upgrade.ts';
import { debian, testFleetRule } from './testing.ts';

const tied = { etcHosts: '127.0.1.1 app1.example.com\n', config: { minion_id_caching: 'False' } };

testFleetRule(rule, {
  valid: {
    'a cache that carries the ID over': {
      hosts: [debian('web1', { etcHosts: '127.0.0.1 a.b.c.d.example.com' })],
      from: '2016.3.8',
    },
    'a tie that the ID in use settles': {
      hosts: [debian('web1', { ...tied, currentId: 'web1.example.com' })],
      from: '2016.3.8',
    },
    'a host that is already past the change': {
      hosts: [debian('web1', { saltVersion: '0.17.0' })],
      from: '0.16.4',
      version: '0.17.0',
    },
  },
  invalid: {
    'a lost domain': {
      hosts: [debian('web1')],
      from: '0.16.4',
      version: '0.17.0',
      findings: [['error', 'to "web1" on Salt 0.17.0, where it comes from /etc/hostname, which 0.17.0 reads first']],
    },
    'a tie that may have gone either way': {
      hosts: [debian('web1', tied)],
      from: '2016.3.8',
      findings: [['warning', 'may change its ID from "app1.example.com" or "web1.example.com"']],
    },
  },
});

testRule(rule, {
  valid: {
    'a quoted number': { files: { minion: "id: '0042'\n" }, from: '2017.7.8' },
    'a new setting beside an id': { files: { minion: 'id: a\nminion_id_lowercase: True\n' }, from: '2017.7.8' },
  },
  invalid: {
    'an octal id': {
      files: { minion: 'id: 0042\n' },
      from: '2017.7.8',
      findings: [{ at: 'minion:1:5', message: 'as "42", where 2017.7.8 reads "34"', help: 'id: "34"' }],
    },
    'an empty id': {
      files: { minion: "id: ''\n" },
      from: '2015.8.3',
      findings: [{ at: 'minion:1', message: 'guesses one' }],
    },
    'a setting that comes to life': {
      files: { 'minion.d/id.conf': 'minion_id_lowercase: True\n' },
      from: '2017.7.8',
      findings: [{ at: 'minion.d/id.conf:1', severity: 'warning', message: 'starts to obey' }],
    },
  },
});
