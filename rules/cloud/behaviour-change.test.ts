import { testRule } from '../testing.ts';
import rule from './behaviour-change.ts';

const files = { 'cloud.providers': 'a:\n  driver: vmware\n  url: b\n' };

testRule(rule, {
  valid: {
    'a move within the new behaviour': { files, from: '3002.3', version: '3006.8' },
    'a move to a release without the driver': { files, from: '3002.2', version: '3008.0' },
  },
  invalid: {
    'a move into it': {
      files,
      from: '3002.2',
      version: '3006.8',
      findings: [{ at: 'cloud.providers:3', message: 'TLS certificate' }],
    },
  },
});
