import { testRule, withMap } from '../testing.ts';
import rule from './render-error.ts';

testRule(rule, {
  valid: {
    'a name that a state file sets in a branch': {
      files: { 'salt/a.sls': "{% if grains.a %}{% set id = 'a' %}{% endif %}\n{{ id }}-{{ sls }}: test.nop\n" },
    },
    'a name that the including file gives': {
      files: { 'salt/a.sls': "{% set id = 1 %}{% include 'b.sls' %}\n", 'salt/b.sls': 'a{{ id }}: test.nop\n' },
    },
    'defaults for what a map lacks': {
      files: withMap("web:\n  - a{{ pillar.get('x', 1) }}{{ missing | default('') }}\n"),
    },
    'a map that a state renders': {
      files: withMap("web:\n  - {{ salt['pillar.get']('x') }}{{ given }}\n", { '.salt-lint': 'templates: [site.map]' }),
    },
  },
  invalid: {
    'a name that a state file never sets, once': {
      files: { 'salt/a.sls': '# {{ port }}\n{{ port }}: test.nop\n' },
      findings: [{ at: 'salt/a.sls:1', message: '"port"' }],
    },
    'tplroot, which formulas set and Salt does not': {
      files: { 'salt/a.sls': '{{ tplroot }}: test.nop\n' },
      findings: [{ at: 'salt/a.sls:1', message: '"tplroot"' }],
    },
    'a name that is not set': {
      files: withMap('web:\n  - a{{ domain }}\n'),
      findings: [{ at: 'site.map:2', message: 'domain' }],
    },
    'a function of salt': {
      files: withMap("web:\n  - {{ salt['pillar.get']('x') }}\n"),
      findings: [{ at: 'site.map:2', message: 'takes the map as empty', help: 'have a state render' }],
    },
    'a grain': {
      files: withMap("web:\n  - {{ grains['id'] }}\n"),
      findings: [{ at: 'site.map:2', message: 'Rendering fails' }],
    },
    'a failure in a doubtful branch': {
      files: withMap('web:\n  - a\n{% if opts.x %}\n  - {{ domain }}\n{% endif %}\n'),
      findings: [{ at: 'site.map:4', severity: 'warning', message: 'if this branch' }],
    },
  },
});
