import { SALTIFY, testRule } from '../testing.ts';
import rule from './unresolved-sdb.ts';

const using = (profile, others) => ({
  'cloud.providers': `${SALTIFY}  password: sdb://${profile}/a\n`,
  cloud: 'keysize: 2048\nsecrets:\n  driver: env\n',
  ...others,
});
const inheriting = using('secrets', { 'cloud.providers.d/a.conf': 'lab:\n  extends: metal:saltify\n' });

testRule(rule, {
  valid: {
    'a profile that the master includes': {
      files: using('vault', { master: 'include: more\n', more: 'vault:\n  driver: vault\n' }),
    },
    'a profile in the cloud file': { files: using('secrets', { master: '' }) },
    'a profile that the master may have': { files: using('vault') },
    'a profile in master.d': { files: using('vault', { master: '', 'master.d/a.conf': 'vault:\n  driver: vault\n' }) },
    'inheritance before 3008': { files: inheriting, version: '3007.14' },
  },
  invalid: {
    'a reference in a map': {
      files: using('secrets', { 'a.map': 'web:\n  - a:\n      password: sdb://secrets/a\n' }),
      findings: [{ at: 'a.map:3', message: 'in a map' }],
    },
    'a slip': {
      files: using('secrts'),
      findings: [{ at: 'cloud.providers:3', severity: 'warning', message: '"secrts"', help: '"secrets"' }],
    },
    'a profile that the master lacks too': {
      files: using('vault', { master: '' }),
      findings: [{ at: 'cloud.providers:3', message: '"vault" is not defined' }],
    },
    'a driver that 3008 drops': {
      files: using('v', { cloud: 'keysize: 2048\nv:\n  driver: vault\n' }),
      version: '3008.0',
      findings: [{ at: 'cloud:3', severity: 'warning', message: 'no vault SDB driver' }],
    },
    'inheritance on 3008': {
      files: inheriting,
      version: '3008.0',
      findings: [{ at: 'cloud.providers.d/a.conf:2', message: 'literal text for password' }],
    },
    'a release before SDB': {
      files: using('secrets'),
      version: '2014.1.13',
      findings: [{ at: 'cloud.providers:3', message: 'does not know SDB' }],
    },
  },
});
