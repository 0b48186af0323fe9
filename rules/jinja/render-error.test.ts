import { testRule, withMap } from '../testing.ts';
import rule from './render-error.ts';

testRule(rule, {
  valid: {
    'defaults for what a map lacks': {
      files: withMap("web:\n  - a{{ pillar.get('x', 1) }}{{ missing | default('') }}\n"),
    },
    'a map that a state renders': {
      files: withMap("web:\n  - {{ salt['pillar.get']('x') }}{{ given }}\n", { '.salt-lint': 'templates: [site.map]' }),
    },
  },
  invalid: {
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
