import { testRule } from '../testing.ts';
import rule from './deps-without-install.ts';
import { BOOTSTRAP, bootstrapScript, deployScript } from './testing.ts';

testRule(rule, {
  valid: {
    'a pair': bootstrapScript('install_debian_git_deps() { :; }\ninstall_debian_git() { :; }'),
    'an install function for every version': bootstrapScript(
      'install_debian_12_git_deps() { :; }\ninstall_debian_git() { :; }',
    ),
    'an install function for one version': bootstrapScript(
      'install_debian_git_deps() { :; }\ninstall_debian_12_git() { :; }',
    ),
    'dependencies for every type': bootstrapScript('install_debian_deps() { :; }\ninstall_debian_onedir() { :; }'),
    'a helper': bootstrapScript('install_pip_deps() { :; }\na() { install_pip_deps; }'),
    'a script with no dispatch': deployScript('install_debian_git_deps() { :; }'),
  },
  invalid: {
    'a missing type': {
      ...bootstrapScript('install_debian_onedir_deps() { :; }\ninstall_debian_stable() { :; }'),
      findings: [{ at: `${BOOTSTRAP}:4`, message: 'No installation function found', help: '"install_debian_onedir"' }],
    },
    'a version that only begins alike': {
      ...bootstrapScript(
        'install_amazon_linux_ami_2023_onedir_deps() { :; }\ninstall_amazon_linux_ami_2_onedir() { :; }',
      ),
      findings: [{ at: `${BOOTSTRAP}:4`, message: '2023', help: '"install_amazon_linux_ami_2023_onedir" or' }],
    },
    'a distribution with nothing else': {
      ...bootstrapScript('install_void_deps() { :; }\ninstall_debian_git() { :; }'),
      findings: [{ at: `${BOOTSTRAP}:4`, message: '"install_void_deps"' }],
    },
  },
});
