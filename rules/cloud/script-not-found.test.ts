import { testRule, withProfiles } from '../testing.ts';
import rule from './script-not-found.ts';

const using = (script, others) => withProfiles(`web:\n  provider: metal\n  script: ${script}\n`, others);
const INSTALL = { 'cloud.deploy.d/install.sh': '#!/bin/sh\n' };

testRule(rule, {
  valid: {
    'a local script, without its ending': { files: using('install', INSTALL) },
    'a bundled script': { files: using('Ubuntu-git') },
    'an absolute path': { files: using('/opt/install.sh') },
    'a search path of its own': { files: using('a', { cloud: 'deploy_scripts_search_path: [bin]\n', 'bin/a': '' }) },
    'a search path on the Salt host': { files: using('a', { cloud: 'deploy_scripts_search_path: /opt/bin\n' }) },
    'a VM that is not deployed': { files: using('a\n  deploy: false') },
  },
  invalid: {
    'no name on Windows, where the script is looked up all the same': {
      files: withProfiles('a:\n  provider: metal\n  win_installer: /a.exe\n  script: false\n'),
      findings: [{ at: 'cloud.profiles:4', message: 'crashes' }],
    },
    'an empty value': { files: using(''), findings: [{ at: 'cloud.profiles:3', message: 'script is empty' }] },
    False: { files: using('False'), findings: [{ at: 'cloud.profiles:3', message: 'crashes', help: 'deploy: False' }] },
    'an absolute path into the deploy folder': {
      files: using('/etc/salt/cloud.deploy.d/a.sh', INSTALL),
      findings: [{ at: 'cloud.profiles:3', severity: 'warning', message: 'crashes' }],
    },
    'a slip': {
      files: using('instal', INSTALL),
      findings: [{ at: 'cloud.profiles:3', message: 'script "instal"', help: '"install"' }],
    },
    'a tree with no scripts': {
      files: using('mine'),
      findings: [{ at: 'cloud.profiles:3', severity: 'warning', message: 'reports success' }],
    },
    'a script that is no longer bundled': {
      files: using('RHEL6', INSTALL),
      from: '3006.9',
      version: '3006.10',
      findings: [{ at: 'cloud.profiles:3', message: '"RHEL6"' }],
    },
  },
});
