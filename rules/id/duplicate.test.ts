import rule from './duplicate.ts';
import { debian, testFleetRule } from './testing.ts';

const inRegion = (region, others) => debian('web1', { name: region, fqdn: `web1.${region}`, ...others });

testFleetRule(rule, {
  valid: {
    'one hostname in two domains': { hosts: [inRegion('eu'), inRegion('us')] },
    'a host that is listed twice': { hosts: [debian('web1'), debian('web1')] },
    'minions that do not start': { hosts: ['a', 'b'].map((name) => debian(name, { config: { append_domain: '' } })) },
  },
  invalid: {
    'hosts that both lose their domain': {
      hosts: [inRegion('eu'), inRegion('us')],
      from: '0.16.4',
      version: '0.17.0',
      findings: [['error', '"eu" and "us" end up with the one ID "web1"']],
    },
    'many clones, once': {
      hosts: [...'abcdefg'].map((name) => debian(name, { idCache: 'golden' })),
      findings: [['error', '"e" and 2 more']],
    },
    'hosts that only a cache keeps apart': {
      hosts: [debian('web1'), debian('web1', { name: 'old', idCache: 'web1' })],
      findings: [['warning', 'if a cache is lost']],
    },
  },
});
