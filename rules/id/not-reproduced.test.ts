import rule from './not-reproduced.ts';
import { debian, testFleetRule } from './testing.ts';

testFleetRule(rule, {
  valid: {
    'the simulated ID': { hosts: [debian('web1', { currentId: 'web1.example.com' })] },
    "the ID of the host's own release": { hosts: [debian('web1', { currentId: 'web1', saltVersion: '0.17.0' })] },
    'one of the candidates': {
      hosts: [debian('web1', { currentId: 'app1.example.com', etcHosts: '127.0.1.1 app1.example.com' })],
      version: '2015.8.0',
    },
    'an ID that cannot be simulated': { hosts: [debian('web1', { currentId: 'x', config: { id_function: 'a.b' } })] },
  },
  invalid: {
    'another ID': {
      hosts: [debian('web1', { currentId: 'www' })],
      findings: [['warning', 'runs as "www", but a start of Salt 3006.8 gives "web1.example.com"']],
    },
    'a minion that runs, and would not start': {
      hosts: [debian('web1', { currentId: 'web1', config: { append_domain: '' } })],
      findings: [['warning', 'gives a crash']],
    },
  },
});
