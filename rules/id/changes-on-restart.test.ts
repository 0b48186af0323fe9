import rule from './changes-on-restart.ts';
import { debian, nameless, testFleetRule } from './testing.ts';

const config = { append_domain: 'example.com' };

testFleetRule(rule, {
  valid: {
    'an address with no domain to add': { hosts: [nameless()] },
    'a release that caches no address': { hosts: [nameless({ config })], version: '2014.1.14' },
    'a name': { hosts: [debian('web1', { config })] },
  },
  invalid: {
    'an address that gets the domain once cached': {
      hosts: [nameless({ config })],
      findings: [['error', 'from "10.0.0.5" to "10.0.0.5.example.com"']],
    },
    'a minion that is still on its first start': {
      hosts: [nameless({ config, idCache: '10.0.0.5', currentId: '10.0.0.5' })],
      findings: [['error', 'on its second start']],
    },
  },
});
