import { SALTIFY, testRule } from '../testing.ts';
import rule from './lookalike-space.ts';

testRule(rule, {
  valid: {
    'one inside a value or a comment': { files: { 'cloud.providers': `${SALTIFY}  a: b\u00A0c #\u00A0note\n` } },
    'one in a block of text': { files: { 'cloud.providers': `${SALTIFY}  a: |\n    \u00A0b\n` } },
  },
  invalid: {
    'one as indentation': {
      files: { 'cloud.providers': 'metal:\n\u00A0\u00A0driver: saltify\n' },
      findings: [{ at: 'cloud.providers:2:1', message: 'U+00A0' }],
    },
    'one after a colon': {
      files: { 'cloud.providers': 'metal:\n  driver:\u202Fsaltify\n' },
      findings: [{ at: 'cloud.providers:2:10', message: 'U+202F' }],
    },
  },
});
