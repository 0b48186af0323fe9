import { testRule } from '../testing.ts';
import rule from './missing-import.ts';
import { inState } from '../state/testing.ts';

const library = { 'salt/lib.jinja': '{% macro make(a) %}{% endmacro %}' };

testRule(rule, {
  valid: {
    'a macro of a module': { files: inState("{% import 'lib.jinja' as lib %}{{ lib.make(1) }}\n", library) },
    'a macro that is tested for': {
      files: inState("{% import 'lib.jinja' as lib %}{% if lib.b is defined %}{{ lib.b() }}{% endif %}\n", library),
    },
    "a module's name with another meaning": {
      files: inState(
        "{% import 'lib.jinja' as lib %}{% for lib in pillar.a %}{{ lib.items() }}{% endfor %}\n",
        library,
      ),
    },
    'a method of data': {
      files: inState("{% import_yaml 'd.yaml' as d %}{{ d.items() }}\n", { 'salt/d.yaml': 'a: 1' }),
    },
    'names that the file defines': {
      files: inState("{% from 'm.jinja' import a, b, c %}{{ a }}{{ b }}{{ c }}\n", {
        'salt/m.jinja': "{% set a = '' %}{% import_yaml 'd.yaml' as b %}{% macro c() %}{% endmacro %}",
      }),
    },
    'a file of a formula': { files: inState("{% from 'users/map.jinja' import users %}\n") },
    'an optional include': { files: inState("{% include './local.jinja' ignore missing %}\n") },
  },
  invalid: {
    'an address in place of a path': {
      files: inState("{% import 'salt://lib.jinja' as lib %}\n", library),
      findings: [{ at: 'salt/a.sls:1', message: 'a part of the path' }],
      fixed: { 'salt/a.sls': "{% import 'lib.jinja' as lib %}\n" },
    },
    'a slip in the macro of a module': {
      files: inState("{% import 'lib.jinja' as lib %}{{ lib.maek(1) }}\n", library),
      findings: [{ at: 'salt/a.sls:1', message: 'does not define "maek"', help: '"make"' }],
    },
    'a name that the file only imports itself': {
      files: inState("{% from 'm.jinja' import make %}{{ make(1) }}\n", {
        ...library,
        'salt/m.jinja': "{% from 'lib.jinja' import make %}",
      }),
      findings: [{ at: 'salt/a.sls:1', message: 'does not define "make"' }],
    },
    'a slip in the path': {
      files: inState("{% from 'web/mpa.jinja' import a %}\n", { 'salt/web/map.jinja': '' }),
      findings: [{ at: 'salt/a.sls:1', message: 'web/mpa.jinja', help: 'web/map.jinja' }],
    },
    'a slip in the name': {
      files: inState("{% from 'm.jinja' import ngnix %}{{ ngnix.a }}\n", { 'salt/m.jinja': '{% set nginx = {} %}' }),
      findings: [{ at: 'salt/a.sls:1', message: 'does not define', help: '"nginx"' }],
    },
  },
});
