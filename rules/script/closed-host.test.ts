import { testRule } from '../testing.ts';
import rule from './closed-host.ts';
import { BOOTSTRAP, bootstrapScript, DEPLOY, deployScript, usedBootstrapScript } from './testing.ts';

testRule(rule, {
  valid: {
    'comments and messages': deployScript(
      '# https://repo.saltproject.io\necho "see https://repo.saltproject.io" >&2\ncat <<EOF\nhttps://repo.saltproject.io\nEOF',
    ),
    'a migration': deployScript("sed -i 's|https://repo.saltproject.io|https://mirror|' a.list"),
    'a mirror': deployScript(
      'curl https://mirror.example.com/repo.saltproject.io/a https://repo.saltproject.io.example.com/',
    ),
    'a sentence in a variable': deployScript('note="repo.saltproject.io has closed"'),
  },
  invalid: {
    "a bootstrap script's default, once": {
      ...bootstrapScript('a() { wget https://repo.saltstack.com/a; }\n_REPO_URL="repo.saltproject.io"'),
      findings: [{ at: `${BOOTSTRAP}:5:12`, message: 'closed at the end of October 2024', help: '2024.11.07' }],
    },
    'a repository that is written out': {
      ...deployScript(
        'cat >/etc/yum.repos.d/a.repo <<EOF\nbaseurl=https://repo.saltstack.com/yum\nEOF\necho "deb https://repo.saltproject.io/a" | tee a.list',
      ),
      findings: [{ at: `${DEPLOY}:5`, message: 'and 1 more' }],
    },
    'the old home of the script': {
      ...deployScript('wget -O a.sh https://bootstrap.saltproject.io'),
      findings: [{ at: `${DEPLOY}:2:22`, message: 'gets bootstrap-salt.sh', help: 'github.com' }],
    },
    'leftovers in a fork with a mirror': {
      ...bootstrapScript('_REPO_URL=mirror.example.com\na() { wget https://repo.saltproject.io/a; }'),
      findings: [{ at: `${BOOTSTRAP}:5`, severity: 'info', message: 'Some of this script' }],
    },
    'a default that every VM overrides': {
      ...usedBootstrapScript('_REPO_URL="repo.saltproject.io"', '-R mirror.example.com stable'),
      findings: [{ at: `cloud.deploy.d/${BOOTSTRAP}:4`, severity: 'info', message: 'repo.saltproject.io' }],
    },
    'a default that -R cannot mend': {
      ...usedBootstrapScript('_REPO_URL="repo.saltproject.io"', '-R packages.broadcom.com stable'),
      findings: [{ at: `cloud.deploy.d/${BOOTSTRAP}:4`, message: 'repo.saltproject.io' }],
    },
  },
});
