import { testRule } from '../testing.ts';
import rule from './210.ts';
import { faulty, sls } from './testing.ts';

testRule(rule, {
  valid: {
    'what is no such number': sls("a: 0\nb: 0.5\nc: '010'\nd: 010x\ne: 01, 02\n010: f\n"),
    'the start of a longer text': sls('a: 01\n  b\nc:\n  - 02\n    - d\n'),
    'the start of a document that is one text': sls('  0644\n  0644\n'),
    'colons that separate no key': sls('a:\n  - 1:05\n  - at 10:05\n  - b:010\n  - c 010\n'),
    'a block scalar, a comment and Jinja': sls('a: |\n  b: 010\n# c: 010\n{% set d = {"e": 00} %}\n'),
  },
  invalid: {
    'values, items and brackets': faulty(
      "a: 00 # b\n'c:d': 010\ne:\n  - 007\nf: [01,02]\n",
      ['1:4', '2:8', '4:5', '5:5', '5:8'],
      'drops its leading zero',
      { fixed: "a: '00' # b\n'c:d': '010'\ne:\n  - '007'\nf: ['01','02']\n" },
    ),
    'digits that are text by luck': faulty('a: 09\n', ['1'], 'an 8 or a 9', { fixed: "a: '09'\n" }),
  },
});
