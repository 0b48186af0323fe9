import { testRule, withMap } from '../testing.ts';
import rule from './invalid-host-name.ts';

const on = (driver, hosts) => withMap(`web:\n${hosts}\n`, { 'cloud.providers': `metal:\n  driver: ${driver}\n` });

testRule(rule, {
  valid: {
    'a driver with no rule': { files: on('saltify', '  - Web_1') },
    'a computed name': { files: on('gce', '  - Web{{ opts.x }}') },
    'a key that a name setting replaces': { files: on('gce', '  - Web_1: {name: web-1}') },
  },
  invalid: {
    'a name setting': {
      files: on('gce', '  - web-1:\n      name: Web_1'),
      findings: [{ at: 'site.map:3', message: '"Web_1"' }],
    },
    'the names of a loop, once': {
      files: on('gce', '{% for n in range(2) %}\n  - web_{{ n }}\n{% endfor %}'),
      findings: [{ at: 'site.map:3', message: 'hosts "web_0" and "web_1"', help: 'lower-case' }],
    },
    'a dot on linode': {
      files: on('linode', '  - web.example.com'),
      findings: [{ at: 'site.map:2', message: 'linode driver rejects' }],
    },
  },
});
