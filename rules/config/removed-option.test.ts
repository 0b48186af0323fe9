import { testRule } from '../testing.ts';
import rule from './removed-option.ts';

testRule(rule, {
  valid: {
    'a release that reads it': { files: { master: 'gitfs_env_whitelist: [base]\n' }, version: '2019.2.8' },
    'both names': { files: { master: 'client_acl: {a: [.*]}\npublisher_acl: {a: [.*]}\n' } },
    'old names that still work': { files: { master: 'environment: dev\nkeep_jobs: 1\n' }, version: '3008.2' },
    'an option that has yet to reach the line': { files: { master: 'minimum_auth_version: 0\n' }, version: '3007.1' },
    'a transport that stays': { files: { master: 'transport: tcp\n' } },
  },
  invalid: {
    'a renamed option': {
      files: { master: 'gitfs_env_whitelist: [base]\n' },
      findings: [{ at: 'master:1', message: 'every branch becomes an environment', severity: 'error' }],
      fixed: { master: 'gitfs_saltenv_whitelist: [base]\n' },
    },
    'a removed option': {
      files: { minion: 'fileserver_limit_traversal: true\n' },
      findings: [{ at: 'minion:1', message: 'left in 3005' }],
    },
    'removed values': {
      files: { master: 'transport: raet\nfeatures:\n  enable_deprecated_module_search_path_priority: true\n' },
      version: '3008.2',
      findings: [
        { at: 'master:1', message: 'RAET', severity: 'error' },
        { at: 'master:3', message: 'feature flag' },
      ],
    },
  },
});
