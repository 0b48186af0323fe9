import { testRule } from '../testing.ts';
import rule from './209.ts';
import { faulty, sls } from './testing.ts';

testRule(rule, {
  valid: {
    'markers, decoration and nothing': sls('{#- a -#}\n{## b ##}\n{####}\n{##}\n{#\n  c\n#}\n'),
    'shell in a raw block': sls('a: {% raw %}${#b[@]}{% endraw %}\n{# c #}\n'),
    'a comment that is never closed': sls('a: ${#b[@]}\n'),
  },
  invalid: {
    'either side': faulty('{#a #}\n{#- b-#}\n{##c##}\n', ['1', '2', '3'], 'comment lacks a space', {
      fixed: '{# a #}\n{#- b -#}\n{## c ##}\n',
    }),
    'shell that Jinja swallows': faulty('a: ${#b[@]}\nc: d\n{# e #}\n', ['1:5'], 'drops all up to line 3'),
  },
});
