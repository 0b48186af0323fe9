import { testRule } from '../testing.ts';
import rule from './known-fault.ts';
import { BOOTSTRAP, bootstrapScript, deployScript } from './testing.ts';

testRule(rule, {
  valid: {
    'a series that is pinned': bootstrapScript(
      'repo() {\n__fetch_url a https://x/salt-install-guide/salt.repo\nyum config-manager --set-enabled salt-repo-3007-sts\nyum config-manager --set-enabled salt-repo-3006-lts\n}',
    ),
    'a key that is converted': bootstrapScript('a() { gpg --dearmor k; cp k.gpg /etc/salt-archive-keyring.pgp; }'),
    '32-bit ARM that passes': bootstrapScript(
      'check() {\ncase $(dpkg --print-architecture) in\narmhf)\nerror_msg="no packages"\n__return_code=0;;\nesac\n}',
    ),
    'a key that is compared': bootstrapScript('__rpm_import_gpg() { __fetch_url k "$1"; sha256sum -c sums; }'),
    'a deploy script': deployScript('a() { cp k /etc/salt-archive-keyring.pgp; }'),
  },
  invalid: {
    'a series that is not pinned': {
      ...bootstrapScript(
        'repo() {\n__fetch_url a https://x/salt-install-guide/salt.repo\nyum config-manager --set-enabled salt-repo-3007-sts\n}',
      ),
      findings: [{ at: `${BOOTSTRAP}:5`, message: 'installs 3008' }],
    },
    'a key as it came': {
      ...bootstrapScript('a() { cp k /etc/salt-archive-keyring.pgp; }'),
      findings: [{ at: `${BOOTSTRAP}:4`, message: 'Ubuntu 26.04' }],
    },
    '32-bit ARM': {
      ...bootstrapScript(
        'check() {\ncase $(dpkg --print-architecture) in\narmhf)\nerror_msg="no packages"\n__return_code=1;;\nesac\n}',
      ),
      findings: [{ at: `${BOOTSTRAP}:5`, message: '32-bit ARM' }],
    },
    'a refusal of stable': {
      ...bootstrapScript('install_centos_stable_deps() {\n[ "$_DISABLE_REPOS" = 1 ] || echoerror "no old-stable"\n}'),
      findings: [{ at: `${BOOTSTRAP}:5`, message: 'With -Q' }],
    },
    'no fingerprint, once': {
      ...bootstrapScript('__apt_key_fetch() { __fetch_url k "$1"; }\n__rpm_import_gpg() { __fetch_url k "$1"; }'),
      findings: [{ at: `${BOOTSTRAP}:4`, message: 'no fingerprint' }],
    },
  },
});
