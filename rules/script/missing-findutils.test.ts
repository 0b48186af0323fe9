import { testRule } from '../testing.ts';
import rule from './missing-findutils.ts';
import { BOOTSTRAP, bootstrapScript, DEPLOY, deployScript, usedBootstrapScript } from './testing.ts';

testRule(rule, {
  valid: {
    'a package list with it': bootstrapScript('install_centos_onedir_deps() { list="procps findutils"; }'),
    'a helper that installs it': bootstrapScript(
      'base() { yum install findutils; }\ninstall_centos_onedir_deps() { base; }',
    ),
    'a script from before onedir': bootstrapScript('install_centos_stable_deps() { :; }'),
    '-p findutils': usedBootstrapScript(
      'install_centos_onedir_deps() {\n# findutils\nyum install procps\n}',
      '-p findutils',
    ),
    'a deploy script with it': deployScript('dnf install -y findutils salt-minion'),
    'another release': deployScript('dnf install -y salt-minion-3007.1'),
    apt: deployScript('apt-get install salt-minion'),
  },
  invalid: {
    'a bootstrap script': {
      ...bootstrapScript('install_centos_onedir_deps() {\n# findutils\nyum install procps\n}'),
      findings: [{ at: `${BOOTSTRAP}:4`, message: 'does not install findutils', help: '-p findutils' }],
    },
    'a deploy script': {
      ...deployScript('sudo yum -y install salt-minion-3006.5'),
      findings: [{ at: `${DEPLOY}:2:6`, severity: 'info', message: 'without findutils' }],
    },
  },
});
