import rule from './foreign-cache.ts';
import { debian, nameless, testFleetRule } from './testing.ts';

testFleetRule(rule, {
  valid: {
    'its own name in another case and domain': { hosts: [debian('web1', { idCache: 'WEB1.lab' })] },
    'its own address': { hosts: [nameless({ idCache: '10.0.0.5' })] },
    'an alias on a loopback line': { hosts: [debian('web1', { idCache: 'shop', etcHosts: '127.0.0.1 shop\n' })] },
    'what id_function may have returned': {
      hosts: [debian('web1', { idCache: 'A-17', config: { id_function: 'asset.tag' } })],
    },
  },
  invalid: {
    'the name of another host': {
      hosts: [debian('web1'), debian('web2', { idCache: 'web1.example.com' })],
      findings: [['error', 'the name of host "web1"']],
    },
    'a name of nobody': {
      hosts: [debian('web1', { idCache: 'packer' })],
      findings: [['warning', 'none of its own names']],
    },
    'another address': { hosts: [nameless({ idCache: '10.0.0.6' })], findings: [['warning', 'becomes "10.0.0.5"']] },
  },
});
