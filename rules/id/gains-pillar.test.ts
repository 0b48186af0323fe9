import rule from './gains-pillar.ts';
import { debian, testFleetRule } from './testing.ts';

const owner = debian('db1', { config: { id: 'db1' } });
const upgrade = (top, hosts = [owner, debian('db2')], path = 'pillar/top.sls') => ({
  hosts,
  from: '0.16.4',
  version: '0.17.0',
  files: { [path]: top },
});

testFleetRule(rule, {
  valid: {
    'a pillar that it had already': upgrade("base:\n  'db*': [keys]\n"),
    'a pillar that it had through another target': upgrade("base:\n  'db?': [keys]\n  '*.example.com': [keys]\n"),
    'a pillar of no other host': upgrade("base:\n  'db2': [keys]\n"),
    'a state': upgrade("base:\n  'db?': [keys]\n", undefined, 'salt/top.sls'),
  },
  invalid: {
    'a glob that starts to match': {
      ...upgrade("base:\n  'db?': [keys]\n"),
      findings: [['error', 'gets pillar keys (pillar/top.sls:2) of host "db1"']],
    },
    'a match that also needs a grain': {
      ...upgrade("base:\n  'db? and G@role:db':\n    - match: compound\n    - keys\n"),
      findings: [['warning', 'may get']],
    },
    'a pillar named after the ID': {
      ...upgrade("base:\n  '*':\n    - hosts.{{ grains['id'] }}\n", [owner, debian('db1', { name: 'new' })]),
      findings: [['error', 'pillar hosts.db1 (pillar/top.sls:2) of host "db1"']],
    },
  },
});
