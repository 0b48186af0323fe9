import { SALTIFY, testRule, withProfiles } from '../testing.ts';
import rule from './extends-changes-parent.ts';

const family = (child) =>
  withProfiles('web:\n  provider: metal\n', {
    'cloud.providers': `${SALTIFY}  minion:\n    master: a\nlab:\n  extends: metal:saltify\n${child}`,
  });

testRule(rule, {
  valid: {
    'a top-level override': { files: family('  ssh_port: 2222\n  grains:\n    a: b\n') },
    'the same value again': { files: family('  minion:\n    master: a\n') },
    'a release that copies': { files: family('  minion:\n    master: b\n'), version: '2016.11.10' },
  },
  invalid: {
    'a changed value': {
      files: family('  minion:\n    master: b\n'),
      findings: [{ at: 'cloud.providers:8', message: '"minion.master" of provider "lab" into provider "metal"' }],
    },
    'an added value, which a sibling gets too': {
      files: family('  minion:\n    id: b\ntest:\n  extends: metal:saltify\n'),
      findings: [{ at: 'cloud.providers:8', message: 'providers "metal" and "test"' }],
    },
  },
});
