import { testRule, withProfiles } from '../testing.ts';
import rule from './ignored-setting.ts';

testRule(rule, {
  valid: {
    'settings that apply to the guess': {
      files: { minion: 'minion_id_lowercase: True\nminion_id_remove_domain: True\n' },
    },
    'a setting that the id satisfies': { files: { minion: 'id: web1\nminion_id_lowercase: True\n' } },
    'a default on an old release': {
      files: { minion: 'master: m\nminion_id_lowercase: False\n' },
      version: '2016.3.8',
    },
    'one value in two files': { files: { minion: 'id: a\n', 'minion.d/a.conf': 'id: a\n' } },
    'append_domain in a profile': {
      files: withProfiles('web:\n  provider: metal\n  minion:\n    append_domain: lab\n'),
    },
  },
  invalid: {
    'a setting of a later release': {
      files: { minion: 'minion_id_remove_domain: True\n' },
      version: '2019.2.8',
      findings: [{ at: 'minion:1', message: 'arrived in 3000' }],
    },
    'lowercasing beside an id in another file': {
      files: { minion: 'minion_id_lowercase: True\n', 'minion.d/id.conf': 'id: WEB\n' },
      findings: [{ at: 'minion:1', message: 'id is set' }],
    },
    'lowercasing in a profile': {
      files: withProfiles('web:\n  provider: metal\n  minion:\n    minion_id_lowercase: True\n'),
      findings: [{ at: 'cloud.profiles:4', message: "the VM's name" }],
    },
    'an overridden id': {
      files: { minion: 'id: a\n', 'minion.d/z.conf': 'id: b\n' },
      findings: [{ at: 'minion:1', message: 'minion.d/z.conf:1' }],
    },
    slips: {
      files: { minion: 'master: m\nminion_id: a\nappend_domains: lab\n' },
      findings: [
        { at: 'minion:2', message: 'minion_id', help: '"id"' },
        { at: 'minion:3', message: 'append_domains', help: '"append_domain"' },
      ],
    },
  },
});
