import { testRule } from '../testing.ts';
import rule from './mine-arguments.ts';
import { inState } from './testing.ts';

const mined = (entry: string): Record<string, string> => ({ 'pillar/mine.sls': `mine_functions:\n  ${entry}\n` });
const sent = (items: string): Record<string, string> => inState(`x:\n  module.run:\n    - mine.send: [${items}]\n`);

testRule(rule, {
  valid: {
    'an optional argument by position before 3000': { files: mined('network.ip_addrs: [eth0]'), version: '2019.2.0' },
    'an optional argument by name': { files: mined('network.ip_addrs: [{interface: eth0}]') },
    'a required argument by position': { files: mined('os: [{mine_function: grains.get}, os]'), version: '3000' },
    'a required argument by name from 3001': { files: mined('grains.get: {key: os}'), version: '3001' },
    'a function that takes any number': { files: mined('grains.item: [os, id]') },
    'an item that may be a keyword': { files: mined('network.ip_addrs:\n    - {{ grains.filter }}') },
    "the tree's own function": {
      files: { ...mined('network.ip_addrs: [eth0]'), 'salt/_modules/network.py': 'def ip_addrs(card):\n    pass\n' },
    },
    'mine.send with the name first': { files: sent('ca, {mine_function: file.read}, /ca.crt') },
  },
  invalid: {
    'an optional argument by position': {
      files: mined('network.ip_addrs: [eth0]'),
      from: '2019.2.0',
      version: '3006',
      findings: [{ at: 'pillar/mine.sls:2', message: '"interface" of "network.ip_addrs" by position' }],
    },
    'a default after the required argument': {
      files: mined('role: [{mine_function: grains.get}, role, none]'),
      findings: [{ at: 'pillar/mine.sls:2', message: '"default"' }],
    },
    'a required argument by name on 3000': {
      files: mined('os: {mine_function: grains.get, key: os}'),
      version: '3000.2',
      findings: [{ at: 'pillar/mine.sls:2', message: '"key" of "grains.get" by name', help: '3001' }],
    },
    "a minion's settings": {
      files: { minion: 'master: salt\nmine_functions:\n  network.ip_addrs: [eth0]\n' },
      findings: [{ at: 'minion:3', message: 'by position' }],
    },
    'the old style of module.run': {
      files: inState(
        'mine.send:\n  module.run:\n    - m_name: x509.get_pem_entries\n    - kwargs: {glob_path: /ca.crt}\n',
      ),
      version: '3000',
      findings: [{ at: 'salt/a.sls:4', message: '"glob_path"' }],
    },
    'a name that changes places': {
      files: sent('{name: ca}, {mine_function: file.read}, /ca.crt'),
      findings: [{ at: 'salt/a.sls:3', message: 'first unnamed argument' }],
    },
  },
});
