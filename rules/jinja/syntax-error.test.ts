import { testRule, withMap, withProfiles } from '../testing.ts';
import rule from './syntax-error.ts';

testRule(rule, {
  valid: {
    'a loop': { files: withMap('web:\n{% for n in [1] %}\n  - a{{ n }}\n{% endfor %}\n') },
    'braces in a file that is not rendered': { files: withProfiles("web:\n  userdata: '{{ broken'\n") },
  },
  invalid: {
    ...Object.fromEntries(
      [
        ['{% if a %}{% else if b %}{% endif %}', '"elif"'],
        ['{% if a %}{% elseif b %}{% endif %}', '"elif"'],
        ['{% l.append(1) %}', '"do"'],
        ['{%- x = 1 %}', '"set"'],
        ["{% if a = 'x' %}{% endif %}", '"=="'],
        ['{% if a && b %}{% endif %}', '"and"'],
        ['{% if a || b %}{% endif %}', '"or"'],
        ['a: echo ${#list[@]}', '{% raw %}'],
        ['a: docker ps --format {{.Names}}', '{% raw %}'],
      ].map(([text = '', help]) => [
        text,
        { files: { 'salt/a.sls': `${text}\n` }, findings: [{ at: 'salt/a.sls:1', message: 'Invalid Jinja', help }] },
      ]),
    ),
    'a state, its source and a file that is only named like a template': {
      files: {
        'salt/a.sls': '{% if %}\n',
        'salt/b.sls': 'x:\n  file.managed:\n    - source: salt://f\n    - template: jinja\n',
        'salt/f': '{{ a\n',
        'salt/g.j2': '{% endif %}\n',
      },
      findings: [
        { at: 'salt/a.sls:1', message: 'Invalid Jinja' },
        { at: 'salt/f:1', message: 'Invalid Jinja' },
        { at: 'salt/g.j2:1', severity: 'warning', message: 'Invalid Jinja' },
      ],
    },
    'a broken expression in a map': {
      files: withMap('web:\n  - a{{ 1 + }}\n'),
      findings: [{ at: 'site.map:2', message: 'takes the map as empty' }],
    },
    'a broken template': {
      files: { 'cloud.providers.j2': 'a:\n  b: {{ (1 }}\n' },
      findings: [{ at: 'cloud.providers.j2:2', message: 'cannot be rendered' }],
    },
  },
});
