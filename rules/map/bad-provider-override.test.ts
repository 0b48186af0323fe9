import { testRule, withMap } from '../testing.ts';
import rule from './bad-provider-override.ts';

const switching = (provider) => withMap(`web:\n  - a:\n      provider: ${provider}\n`);

testRule(rule, {
  valid: {
    'alias:driver': { files: switching('aws:ec2') },
  },
  invalid: {
    'a bare alias': {
      files: switching('aws'),
      findings: [{ at: 'site.map:3', message: 'must be alias:driver', help: '"aws:ec2"' }],
    },
    'an unknown alias': {
      files: switching('metl:saltify'),
      findings: [{ at: 'site.map:3', message: '"metl:saltify", is not defined', help: '"metal"' }],
    },
    'another driver': {
      files: switching('aws:gce'),
      findings: [{ at: 'site.map:3', message: 'not defined', help: '"aws:ec2"' }],
    },
  },
});
