import { testRule, withMap, withProfiles } from '../testing.ts';
import rule from './shared-setting.ts';

const PINNED = 'web:\n  provider: metal\n  minion:\n    id: web\n';
const host = (name, id) => `  - ${name}:\n      minion:\n        id: ${id}\n`;

testRule(rule, {
  valid: {
    'an id for each host': { files: withMap(`web:\n${host('a', 'one')}${host('b', 'two')}`) },
    'a computed id': { files: withProfiles(PINNED.replace('id: web', 'id: {{ pillar.id }}'), { 'init.sls': '' }) },
  },
  invalid: {
    'an id in a profile': {
      files: withProfiles(PINNED),
      findings: [{ at: 'cloud.profiles:4', severity: 'warning', message: 'Every VM made from profile "web"' }],
    },
    'a map that uses it twice': {
      files: withMap('web: [a, b]\n', { 'cloud.profiles': PINNED }),
      findings: [{ at: 'cloud.profiles:4', message: 'hosts "a" and "b"' }],
    },
    'two hosts with one id': {
      files: withMap(`web:\n${host('a', 'x')}${host('b', 'x')}`),
      findings: [
        { at: 'site.map:4', message: '"x"' },
        { at: 'site.map:7', message: '"x"' },
      ],
    },
  },
});
