import { testRule, withMap } from '../testing.ts';
import rule from './deprecated-key.ts';

const files = { 'cloud.providers': 'metal:\n  provider: saltify\n' };

testRule(rule, {
  valid: {
    'the only key that 2015.5 knows': { files, version: '2015.5.11' },
  },
  invalid: {
    'provider in a provider': {
      files,
      version: '2016.3.4',
      fixed: { 'cloud.providers': 'metal:\n  driver: saltify\n' },
      findings: [{ at: 'cloud.providers:2', message: '2017.7.0' }],
    },
    map_minion: {
      files: withMap('web:\n  - a:\n      map_minion: {}\n'),
      fixed: { 'site.map': 'web:\n  - a:\n      minion: {}\n' },
      findings: [{ at: 'site.map:3', message: 'map_minion', help: '"minion"' }],
    },
  },
});
