import rule from './undecided.ts';
import { debian, testFleetRule } from './testing.ts';

const accented = { etcHosts: '# büro\n' };
const grains = (id) =>
  JSON.stringify({ [id]: { id, saltversion: '3006.8', kernel: 'Linux', localhost: 'web1', fqdn: 'web1.lab' } });

testFleetRule(rule, {
  valid: {
    'a known interpreter': { hosts: [debian('web1', { ...accented, python: 3 })], version: '2018.3.0' },
    'a known result of id_function': {
      hosts: [debian('web1', { config: { id_function: 'a.b' }, idFunctionResult: 'x' })],
    },
  },
  invalid: {
    'names of equal rank': {
      hosts: [debian('web1', { etcHosts: '127.0.1.1 app1.example.com' })],
      version: '2015.8.0',
      findings: [['warning', '"app1.example.com" or "web1.example.com"']],
    },
    'an unknown interpreter': {
      hosts: [debian('web1', accented)],
      version: '2018.3.0',
      findings: [['warning', 'a crash or "web1.example.com"']],
    },
    'id_function behind a cache': {
      hosts: [debian('web1', { idCache: 'x', config: { id_function: 'a.b' } })],
      findings: [['warning', 'if the cache is lost: it comes from id_function']],
    },
    'an id from SDB': {
      hosts: [debian('web1', { config: { id: 'sdb://env/ID' } })],
      findings: [['warning', 'cannot be told']],
    },
    grains: { hosts: grains('web1.lab'), findings: [['warning', 'cannot be predicted']] },
    'grains with an ID that is no name of the host': { hosts: grains('shop'), findings: [['warning', 'pins its ID']] },
  },
});
