import { testRule } from '../testing.ts';
import rule from './bad-encoding.ts';
import { BOOTSTRAP, DEPLOY } from './testing.ts';

// The tester would save a string as Windows does.
const bytes = (text, encoding = undefined) => Buffer.from(text, encoding);

testRule(rule, {
  valid: {
    'Unix line endings': { files: { [BOOTSTRAP]: bytes('#!/bin/sh\necho é\n') } },
    'Windows line endings that salt-cloud replaces': { files: { [DEPLOY]: bytes('#!/bin/sh\r\necho a\r\n') } },
    'a carriage return in a comment': { files: { [BOOTSTRAP]: bytes('#!/bin/sh\n# a\r\necho a\n') } },
  },
  invalid: {
    'Windows line endings, once': {
      files: { [BOOTSTRAP]: bytes('#!/bin/sh\r\necho a\r\n') },
      findings: [{ at: `${BOOTSTRAP}:1:10`, message: 'Windows line endings' }],
    },
    'one line pasted from Windows': {
      files: { [BOOTSTRAP]: bytes('#!/bin/sh\necho a\nb=1\r\n') },
      findings: [{ at: `${BOOTSTRAP}:3:4`, message: 'Windows line endings' }],
    },
    'a byte order mark': {
      files: { [DEPLOY]: bytes('\uFEFF#!/bin/sh\n') },
      findings: [{ at: `${DEPLOY}:1`, message: '#! line' }],
    },
    'UTF-16': {
      files: { [BOOTSTRAP]: bytes('\uFEFF#!/bin/sh\n', 'utf16le') },
      findings: [{ at: `${BOOTSTRAP}:1`, severity: 'error', message: 'UTF-16' }],
    },
  },
});
