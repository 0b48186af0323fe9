import { testRule, withProfiles } from '../testing.ts';
import rule from './duplicate-definition.ts';

const WHOLE = 'web:\n  provider: metal\n  size: a\n';
const split = (later) => withProfiles('', { 'cloud.profiles.d/a.conf': WHOLE, 'cloud.profiles.d/b.conf': later });

testRule(rule, {
  valid: {
    'a profile spread over included files': { files: split('web:\n  size: b\n') },
    'a folder that is included a second time': {
      files: withProfiles('include: cloud.profiles.d/*.conf\n', { 'cloud.profiles.d/a.conf': WHOLE }),
    },
    'a global setting that is overridden': {
      files: { cloud: 'keysize: 2048\n', 'cloud.conf.d/a.conf': 'keysize: 4096\n' },
    },
  },
  invalid: {
    'a part that replaces the main definition': {
      files: withProfiles(WHOLE, { 'cloud.profiles.d/a.conf': 'web:\n  size: b\n' }),
      findings: [
        {
          at: 'cloud.profiles.d/a.conf:1',
          severity: 'error',
          message: 'cloud.profiles:1 whole, so it loses "provider"',
        },
      ],
    },
    'two whole profiles': {
      files: split(WHOLE.replace('size: a', 'size: b')),
      findings: [{ at: 'cloud.profiles.d/b.conf:1', message: '"size" from here silently wins' }],
    },
    'a part on a release that does not merge': {
      files: split('web:\n  size: b\n'),
      version: '2015.8.0',
      findings: [{ at: 'cloud.profiles.d/b.conf:1', severity: 'error', message: 'replaces' }],
    },
    'a global minion block': {
      files: { cloud: 'minion:\n  master: a\n', 'cloud.conf.d/a.conf': 'minion:\n  log_level: info\n' },
      findings: [{ at: 'cloud.conf.d/a.conf:1', message: 'loses "master"' }],
    },
  },
});
