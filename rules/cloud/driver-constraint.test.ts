import { testRule, withProfiles } from '../testing.ts';
import rule from './driver-constraint.ts';

const keyless = withProfiles('web:\n  provider: metal\n');

testRule(rule, {
  valid: {
    'a profile that a map completes': { files: { ...keyless, 'a.map': 'web:\n  - a:\n      password: b\n' } },
    'an allowed constraint': {
      files: {
        ...keyless,
        '.salt-lint': 'rules:\n  cloud/driver-constraint:\n    allow: [saltify-without-credentials]\n',
      },
    },
  },
  invalid: {
    'a slip that is the whole cause, once': {
      files: withProfiles('a:\n  provider: metal\n  key_filenam: /k\nb:\n  extends: a\nc:\n  extends: a\n'),
      findings: [
        { at: 'cloud.profiles:3', message: 'no key_filename', help: 'rename "key_filenam" to "key_filename"' },
      ],
      fixed: { 'cloud.profiles': 'a:\n  provider: metal\n  key_filename: /k\nb:\n  extends: a\nc:\n  extends: a\n' },
    },
    'no way to log in': { files: keyless, findings: [{ at: 'cloud.profiles:1', message: 'no key_filename' }] },
  },
});
