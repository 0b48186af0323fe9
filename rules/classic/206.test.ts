import { testRule } from '../testing.ts';
import rule from './206.ts';
import { faulty, sls, state } from './testing.ts';

const message = 'expression lacks a space';

testRule(rule, {
  valid: {
    'a nested dictionary': sls('{% set a = {"b": {"c": 1}} %}\nd: {{ {"e": {"f": 2}} | json }}\n'),
    "another language's braces": sls('a: ${lc:${domain:$h_from:}}\nb: {{ "{{.Name}}" }}\n{# {{c}} #}\n'),
    'a lone digit and a further brace': sls('a: {{1}}\nb: {{{"c": 1}}}\n'),
    'a file in Python': sls('#!py\ndef run():\n    return {"a": {"b": {}}}\n'),
  },
  invalid: {
    'each tag of a line': faulty('a: {{b}}{{- c-}}\n', ['1:4', '1:9'], message, { fixed: 'a: {{ b }}{{- c -}}\n' }),
    'a tag in a block scalar': faulty(state('cmd.run', '- name: |', '    {{a }}'), ['4'], message, {
      fixed: state('cmd.run', '- name: |', '    {{ a }}'),
    }),
    'a template': faulty('{{ 10}}', ['1'], message, { fixed: '{{ 10 }}', path: 'files/a.j2' }),
  },
});
