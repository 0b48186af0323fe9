import { rules } from '../index.ts';
import { testRule } from '../testing.ts';
import rule from './invalid-suppression.ts';

const alongside = rules.filter((other) => other !== rule);
const comment = (text) => ({ files: { 'a.sls': `# ${text}\n` }, alongside });

testRule(rule, {
  valid: {
    'a rule, a family and a reason': comment('salt-lint disable-file yaml/duplicate-key, cloud state/* -- on purpose'),
    'a custom rule that is not loaded': comment('salt-lint disable-file custom/mine'),
    prose: comment('salt-lint disables nothing here, and salt-lint enabled it'),
    "another tool's codes": comment('noqa: E501 999'),
  },
  invalid: {
    'a misspelt rule': {
      ...comment('salt-lint disable-file yaml/duplicate-keys'),
      findings: [{ at: 'a.sls:1:26', message: '"yaml/duplicate-keys"', help: 'did you mean "yaml/duplicate-key"' }],
      fixed: { 'a.sls': '# salt-lint disable-file yaml/duplicate-key\n' },
    },
    'a rule without its family': {
      ...comment('salt-lint disable-file duplicate-key'),
      findings: [{ at: 'a.sls:1', message: '"duplicate-key"' }],
      fixed: { 'a.sls': '# salt-lint disable-file yaml/duplicate-key\n' },
    },
    'a reason without its dashes, once': {
      ...comment('salt-lint disable-file yaml/duplicate-key because we want it'),
      findings: [{ at: 'a.sls:1', message: '"because"', help: 'a reason goes after' }],
    },
    'a misspelt verb': {
      ...comment('salt-lint disable-nextline yaml/duplicate-key'),
      findings: [{ at: 'a.sls:1:13', message: 'has no effect' }],
      fixed: { 'a.sls': '# salt-lint disable-next-line yaml/duplicate-key\n' },
    },
    "pylint's form": {
      ...comment('salt-lint: disable=yaml/duplicate-key'),
      findings: [{ at: 'a.sls:1', message: 'has no effect', help: 'use disable-line' }],
    },
  },
});
