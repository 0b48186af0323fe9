import { testRule } from '../testing.ts';
import rule from './plain-text-secret.ts';

const provider = (lines, driver = 'ec2') => ({ 'cloud.providers': `a:\n  driver: ${driver}\n${lines}\n` });
const holds = (files, line, message) => ({ files, findings: [{ at: `cloud.providers:${line}`, message }] });

testRule(rule, {
  valid: {
    'references, paths and placeholders': {
      files: provider(
        '  key: use-instance-role-credentials\n  password: sdb://a/b\n  private_key: deployer.pem\n  win_password: auto\n  sudo_password: <password>\n  ssh_gateway_password: XXXXXXXX',
      ),
    },
    'keys that are not credentials': {
      files: provider('  id: AKIAABCDEFGH\n  keyname: deployer\n  tag:\n    key: blue'),
    },
    'an allowed option': {
      files: {
        ...provider('  password: s3cr3t'),
        '.salt-lint': 'rules:\n  cloud/plain-text-secret: {allow: password}\n',
      },
    },
  },
  invalid: {
    'a secret key': holds(provider('  key: s3cr3t'), 3, 'key in provider "a"'),
    'a nested password': holds(provider('  auth:\n    password: s3cr3t', 'openstack'), 4, 'auth.password'),
    'a driver with no schema': holds(provider('  apikey: s3cr3t', 'softlayer'), 3, 'apikey'),
    'a key written out': holds(
      provider('  private_key: |\n    -----BEGIN PRIVATE KEY-----\n    abc'),
      3,
      'private_key',
    ),
  },
});
