import { testRule } from '../testing.ts';
import rule from './212.ts';
import { faulty, sls } from './testing.ts';

testRule(rule, {
  valid: {
    'accents and plain spaces': sls('a: café au lait\n'),
    'a block scalar and a comment line': sls('a: |\n  10\u00A0kg\n#\u3000b\n'),
  },
  invalid: {
    'a no-break space': faulty('a: b\u00A0c\n', ['1:5'], 'U+00A0', { fixed: 'a: b c\n' }),
    'a line separator': faulty('\u2028 a: b\nc: d\n', ['1:1'], 'U+2028'),
    'a space of no width': faulty('a: b\u200B\n', ['1:5'], 'U+200B', { fixed: 'a: b\n' }),
  },
});
