import { testRule, withProfiles } from '../testing.ts';
import rule from './misread-setting.ts';

const minion = (text) => ({ files: { minion: `${text}\n` } });

testRule(rule, {
  valid: {
    'a number that prints as written': minion('id: 54505'),
    'a quoted number': minion("id: '0042'"),
    'real booleans': minion('minion_id_caching: False\nminion_id_remove_domain: True'),
    'a quoted False beside an id': minion("id: web1\nminion_id_caching: 'False'"),
    'a template': { files: { minion: 'id: {{ grains.host }}\n', 'init.sls': '' } },
    'a number in a profile, which another rule reports': {
      files: withProfiles('web:\n  provider: metal\n  minion:\n    id: 0042\n'),
    },
  },
  invalid: {
    'a leading zero': { ...minion('id: 0042'), findings: [{ at: 'minion:1:5', message: 'as the ID "42"' }] },
    'a last zero': { ...minion('id: 1.10'), findings: [{ at: 'minion:1', message: '"1.1"' }] },
    'no value': { ...minion('id:'), findings: [{ at: 'minion:1:1', message: '"None"' }] },
    'digits that Python 2 rounds': {
      ...minion('id: 1234567.1234567'),
      version: '3000',
      findings: [{ at: 'minion:1', severity: 'warning', message: '"1234567.12346"' }],
    },
    'a list': { ...minion('id: [a]'), findings: [{ at: 'minion:1', message: 'is a list' }] },
    'a quoted False': {
      ...minion("minion_id_caching: 'False'"),
      findings: [{ at: 'minion:1', message: 'counts as true' }],
    },
    'a dot before the domain': {
      ...minion('append_domain: .lab'),
      findings: [{ at: 'minion:1', severity: 'warning', message: 'two in a row' }],
    },
    'a boolean in a profile': {
      files: withProfiles('web:\n  provider: metal\n  minion:\n    id: no\n'),
      findings: [{ at: 'cloud.profiles:4', message: '"False"' }],
    },
    'a file of a declared kind': {
      files: { 'agent.yml': 'id: on\n', '.salt-lint': 'kinds:\n  agent.yml: minion-config\n' },
      findings: [{ at: 'agent.yml:1', message: '"True"' }],
    },
  },
});
