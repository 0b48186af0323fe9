import { testRule } from '../testing.ts';
import rule from './204.ts';
import { faulty, sls } from './testing.ts';

const line = (length, filler = 'x') => `a: ${filler.repeat(length - 3)}\n`;

testRule(rule, {
  valid: {
    'the limit': sls(line(160)),
    'the limit in characters outside the basic plane': sls(line(160, '\u{1F9C2}')),
    'a comment line': sls(`# ${line(200)}`),
    'a block scalar': sls(`b: |\n  ${line(200)}  {{ c }} ${line(200)}`),
  },
  invalid: {
    'one character more': faulty(line(161), ['1:161'], 'has 161 characters'),
    'the line after a block scalar': faulty(`b: |\n  c\n${line(170).trim()}`, ['3'], 'has 170 characters'),
    'a statement': faulty(`b: |\n  c\n{%- set d = "${'x'.repeat(160)}" %}\n`, ['3'], 'where 160 is the limit'),
  },
});
