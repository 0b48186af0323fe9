import { testRule } from '../testing.ts';
import rule from './providers-in-two-places.ts';

const cloud = 'providers:\n  metal:\n    driver: saltify\n';

testRule(rule, {
  valid: {
    'a dot file in the folder': { files: { cloud, 'cloud.providers.d/.gitkeep': '' } },
  },
  invalid: {
    "the master's providers": {
      files: { 'master.d/a.conf': 'providers:\n  pkg: aptpkg\n', 'cloud.providers': 'a:\n  driver: saltify\n' },
      findings: [{ at: 'master.d/a.conf:1', message: "the master's providers" }],
    },
    'an empty main file': {
      files: { cloud, 'cloud.providers': '' },
      findings: [{ at: 'cloud:1', message: 'cloud.providers exists' }],
    },
    'any file in the folder': {
      files: { cloud, 'cloud.providers.d/README': '' },
      findings: [{ at: 'cloud:1', message: 'cloud.providers.d/README' }],
    },
  },
});
