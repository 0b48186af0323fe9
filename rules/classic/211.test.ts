import { testRule } from '../testing.ts';
import rule from './211.ts';
import { faulty, sls } from './testing.ts';

testRule(rule, {
  valid: {
    'calls and plain subscripts': sls("a: {{ pillar.get('b')['c'] }}{{ grains['d'] }}\n"),
    "something else's get": sls("a: {{ my.pillar.get['b'] }}{{ pillar_get['c'] }}{{ routes.get['d'] }}\n"),
    'text and comments': sls("a: pillar.get['b']\n{# {{ pillar.get['c'] }} #}\n"),
  },
  invalid: {
    'an expression': faulty("a: {{pillar.get['b']}}\n", ['1:16'], '"pillar.get" is a function', {
      fixed: "a: {{pillar.get('b')}}\n",
    }),
    'the middle of a statement': faulty('{% set a = 1 + grains.get[b[0]] %}\n', ['1'], '"grains.get"', {
      fixed: '{% set a = 1 + grains.get(b[0]) %}\n',
    }),
    'the execution function': faulty("a: {{ salt['pillar.get']['b'] }}\n", ['1'], '"pillar.get"', {
      fixed: "a: {{ salt['pillar.get']('b') }}\n",
    }),
  },
});
