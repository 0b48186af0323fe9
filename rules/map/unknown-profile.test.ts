import { testRule, withMap } from '../testing.ts';
import rule from './unknown-profile.ts';

testRule(rule, {
  valid: {
    'data that a map imports': {
      files: withMap('', {
        'cloud.maps.d/a.map': '{% import_yaml "hosts.yaml" as hosts %}\nweb: [a]\n',
        'cloud.maps.d/hosts.yaml': 'hosts: [a]\n',
      }),
    },
    'a tree with no profiles': { files: { 'cloud.maps.d/a.conf': 'web: [a]\n' } },
    'a profile that is dropped, which is reported there': {
      files: withMap('web: [a]\n', { 'cloud.profiles': 'web:\n  provider: nobody\n' }),
    },
    'a computed name': { files: withMap('web: [a]\n{{ opts.name }}: [b]\n') },
  },
  invalid: {
    'a slip': {
      files: withMap('web: [a]\nWEB: [b, c]\n'),
      findings: [{ at: 'site.map:2', message: 'hosts "b" and "c"', help: '"web"' }],
    },
    'a map that names no known profile at all': {
      files: withMap('cache: [a]\n'),
      findings: [{ at: 'site.map:1', message: '"cache"' }],
    },
  },
});
