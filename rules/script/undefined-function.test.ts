import { testRule } from '../testing.ts';
import rule from './undefined-function.ts';
import { BOOTSTRAP, bootstrapScript, DEPLOY, deployScript } from './testing.ts';

testRule(rule, {
  valid: {
    programs: bootstrapScript(
      'pkg_install() { pkg_add a; lsb_release -a; installpkg a; }\ninstall_pkg() { install a b; }',
    ),
    'a function defined further down': deployScript('a() { __b; }\n__b() { :; }\na'),
    'a function that is defined twice': deployScript('__a() { :; }\n__a\n__a() { :; }'),
    'a probed name': deployScript('command -v __hook && __hook'),
    'a sourced library': deployScript('. /opt/lib.sh\n__from_there'),
    'a computed name': bootstrapScript('install_${name}_deps\n"$hook"'),
    'a name that Jinja prints': deployScript('__{{ vm.role }}'),
  },
  invalid: {
    'a name in the style of the script, once': {
      ...bootstrapScript('. /etc/os-release\na() { install_debian_timat_deps; }\nb() { install_debian_timat_deps; }'),
      findings: [{ at: `${BOOTSTRAP}:5:7`, message: '"install_debian_timat_deps", so this call fails (and 1 more' }],
    },
    'a slip': {
      ...deployScript('__check_disk() { :; }\na=$(check_disk)'),
      findings: [{ at: `${DEPLOY}:3:5`, message: '"check_disk"', help: '"__check_disk"' }],
    },
    'a call above the definition': {
      ...deployScript('__a\n__a() { :; }'),
      findings: [{ at: `${DEPLOY}:2`, message: 'only further down' }],
    },
    'a fault that upstream shares': {
      ...bootstrapScript('install_red_hat_enterprise_workstation_onedir_deps() { __gone; }'),
      findings: [{ at: `${BOOTSTRAP}:4`, severity: 'info', message: "as in upstream's" }],
    },
  },
});
