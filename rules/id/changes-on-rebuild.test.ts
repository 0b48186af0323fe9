import rule from './changes-on-rebuild.ts';
import { debian, testFleetRule } from './testing.ts';

testFleetRule(rule, {
  valid: {
    'a cache that holds the guess': { hosts: [debian('web1', { idCache: 'web1.example.com' })] },
    'a pinned ID': { hosts: [debian('web1', { idCache: 'web1', config: { id: 'web1' } })] },
    'a foreign cache, which has its own rule': { hosts: [debian('web1', { idCache: 'golden' })] },
  },
  invalid: {
    'a cache without the domain': {
      hosts: [debian('web1', { idCache: 'web1' })],
      findings: [['warning', 'without it becomes "web1.example.com", from the FQDN']],
    },
    'a cache that the old release writes': {
      hosts: [debian('WEB1', { config: { minion_id_lowercase: 'True' } })],
      from: '2017.7.8',
      findings: [['warning', 'lowered by minion_id_lowercase']],
    },
  },
});
