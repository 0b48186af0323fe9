import { testRule, withMap } from '../testing.ts';
import rule from './malformed-entry.ts';

const broken = (map, line, message) => ({ files: withMap(map), findings: [{ at: `site.map:${line}`, message }] });

testRule(rule, {
  valid: {
    'a number with a name setting': { files: withMap('web:\n  - 101:\n      name: web101\n') },
    "a map for the master's renderer": { files: withMap('web:\n', { master: 'renderer: mako|yaml\n' }) },
    'each form that Salt reads': {
      files: withMap('web: a\ndb:\n  b: {}\n', { 'more.map': 'web:\n  - c:\n  - d: true\n  - e: {}\n    f: {}\n' }),
    },
    'a loop that may be empty': {
      files: withMap('web:\n{% for name in opts.names %}\n  - {{ name }}\n{% endfor %}\n'),
    },
  },
  invalid: {
    'no hosts': broken('web:\ndb: [a]\n', 1, 'No hosts are listed under "web"'),
    'a numeric name': broken('web:\n  - 101\n', 2, 'the number 101'),
    'a name without overrides in the mapping form': broken(
      'web:\n  a:\n',
      2,
      'are empty instead of a mapping, so salt-cloud -m crashes',
    ),
    'overrides with dashes': broken('web:\n  - a:\n      - size: b\n', 2, 'whole map as empty'),
  },
});
