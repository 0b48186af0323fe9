import { testRule } from '../testing.ts';
import rule from './missing-provider-key.ts';

const providers = (text) => ({ 'cloud.providers': text });

testRule(rule, {
  valid: {
    'an empty string': { files: providers("a:\n  driver: ec2\n  id: ''\n  key: ''\n") },
    'one of two alternatives': { files: providers('a:\n  driver: openstack\n  region_name: a\n  cloud: b\n') },
    'a parent that its child completes': {
      files: providers('a:\n  driver: ec2\n  id: a\nb:\n  extends: a:ec2\n  key: b\n'),
    },
    'keys that a template may add': { files: { 'cloud.providers.j2': 'a:\n  driver: ec2\n  {{ credentials }}\n' } },
  },
  invalid: {
    'a null value': {
      files: providers('a:\n  driver: ec2\n  id: a\n  key:\n'),
      findings: [{ at: 'cloud.providers:4', message: 'requires key' }],
    },
    'a near miss': {
      files: providers('a:\n  driver: linode\n  api_key: a\n  password: b\n'),
      findings: [{ at: 'cloud.providers:3', message: 'requires apikey', help: 'rename "api_key" to "apikey"' }],
    },
    'a key that only old releases need': {
      files: providers('a:\n  driver: ec2\n  id: a\n  key: b\n'),
      version: '2015.8.7',
      findings: [{ at: 'cloud.providers:1', message: 'keyname and private_key' }],
    },
    'the old form of openstack': {
      files: providers('a:\n  driver: openstack\n  identity_url: a\n  user: b\n'),
      findings: [{ at: 'cloud.providers:1', message: 'region_name', help: 'rewritten in 2018.3.0' }],
    },
    'a lack that children share, once': {
      files: providers('a:\n  driver: ec2\n  id: a\nb:\n  extends: a:ec2\nc:\n  extends: a:ec2\n'),
      findings: [{ at: 'cloud.providers:1', message: 'providers "b" and "c"' }],
    },
  },
});
