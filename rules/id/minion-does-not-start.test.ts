import { testRule } from '../testing.ts';
import rule from './minion-does-not-start.ts';
import { debian, testFleetRule } from './testing.ts';

const latin1 = { notUtf8: ['etcHosts'] };

testFleetRule(rule, {
  valid: {
    'an ordinary host': { hosts: [debian('web1')] },
    'stray bytes on a release that does not decode': { hosts: [debian('web1', latin1)], version: '2017.7.8' },
    'stray bytes beside an id': { hosts: [debian('web1', { ...latin1, config: { id: 'a' } })] },
  },
  invalid: {
    'an ID of 16 characters': {
      hosts: [debian('web1')],
      version: '2018.3.4',
      findings: [['error', 'exactly 16 characters']],
    },
    'a cache in UTF-16': {
      hosts: [debian('web1', { idCache: '\uFFFD\uFFFDw\0' })],
      findings: [['error', 'minion_id file that is not UTF-8']],
    },
    'stray bytes that the cache hides': {
      hosts: [debian('web1', { ...latin1, idCache: 'web1' })],
      findings: [['warning', 'if its cache is lost']],
    },
  },
});

testRule(rule, {
  valid: {
    'a function with arguments': { files: { minion: 'id_function:\n  grains.get:\n    key: tag\n' } },
    'a bad value that an id keeps from use': { files: { minion: 'id: a\nminion_id_remove_domain: 1\n' } },
    'a computed domain': { files: { 'minion.d/a.conf': 'append_domain: {{ pillar.domain }}\n', 'init.sls': '' } },
  },
  invalid: {
    'an empty domain': {
      files: { minion: 'append_domain:\n' },
      findings: [{ at: 'minion:1', message: 'on every start' }],
    },
    'a number to remove': {
      files: { minion: 'minion_id_remove_domain: 1\n' },
      findings: [{ at: 'minion:1', message: 'no cached ID' }],
    },
    'a function with no module': {
      files: { minion: 'id_function: tag\n' },
      findings: [{ at: 'minion:1', message: 'id_function' }],
    },
    'an accent on an old release': {
      files: { minion: 'id: büro\n' },
      version: '2015.5.0',
      findings: [{ at: 'minion:1', message: 'not ASCII' }],
    },
  },
});
