import { testRule, withProfiles } from '../testing.ts';
import rule from './skipped-file.ts';

const PROFILE = 'web:\n  provider: metal\n';
const skipped = (path, message) => ({
  files: withProfiles('', { [path]: PROFILE }),
  findings: [{ at: `${path}:1`, message }],
});

testRule(rule, {
  valid: {
    'user data': { files: withProfiles('', { 'cloud.profiles.d/userdata.yml': '#cloud-config\npackages: [a]\n' }) },
    'backups, examples and notes': {
      files: withProfiles('', {
        'cloud.profiles.d/a.conf.bak': PROFILE,
        'cloud.profiles.d/a.conf.example': PROFILE,
        'cloud.profiles.d/README.md': 'a: b\n',
        'cloud.profiles.d/.gitkeep': '',
      }),
    },
    'a file that is included': {
      files: withProfiles('include: cloud.profiles.d/*.yml\n', { 'cloud.profiles.d/a.yml': PROFILE }),
    },
    'a file that a state renames': {
      files: {
        'cloud.profiles.d/a.yml': PROFILE,
        'a.sls': '/etc/salt/cloud.profiles.d/a.conf:\n  file.managed:\n    - source: salt://cloud.profiles.d/a.yml\n',
      },
    },
    "a folder with a name of the user's own": { files: { 'cloud_profiles/a.yml': `${PROFILE}  minion: {}\n` } },
  },
  invalid: {
    'another ending': skipped('cloud.profiles.d/a.yml', 'only *.conf'),
    'an ending in capitals': skipped('cloud.profiles.d/a.CONF', 'only *.conf'),
    'a dot file': skipped('cloud.profiles.d/.a.conf', 'start with a dot'),
    'a subfolder': skipped('cloud.profiles.d/aws/a.conf', 'subfolders'),
    'a misnamed folder': skipped('cloud.profile.d/a.conf', 'reads cloud.profiles.d, not cloud.profile.d'),
    'a main file with an ending': skipped('cloud.profiles.yml', 'reads cloud.profiles, not'),
    'a folder that default_include replaces': {
      files: withProfiles('default_include: other/*\n', { 'cloud.profiles.d/a.conf': PROFILE }),
      findings: [{ at: 'cloud.profiles.d/a.conf:1', message: 'default_include' }],
    },
    'a state that installs it under a wrong name': {
      files: {
        'a.txt.yml': PROFILE,
        'a.sls': '/etc/salt/cloud.profiles.d/a.yml:\n  file.managed:\n    - source: salt://a.txt.yml\n',
      },
      findings: [{ at: 'a.txt.yml:1', message: 'only *.conf' }],
    },
  },
});
