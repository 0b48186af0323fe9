import { testRule } from '../testing.ts';
import rule from './unchecked-download.ts';
import { BOOTSTRAP, bootstrapScript, DEPLOY, deployScript } from './testing.ts';

testRule(rule, {
  valid: {
    'a fallback that is checked': deployScript(
      'get() { curl -f -o "$1" "$2" || (echo failed; exit 1); }\nget k https://x/a.gpg || get k https://x/b.gpg || exit 1\n:',
    ),
    'a test': deployScript('if ! curl -f -o /etc/yum.repos.d/a.repo https://x/a; then exit 1; fi\n:'),
    'a look at the status': deployScript('curl -f -o /etc/yum.repos.d/a.repo https://x/a\n[ $? -eq 0 ] || exit 1'),
    'a look at the file': deployScript(
      'curl -f -o /etc/yum.repos.d/a.repo https://x/a\n[ -s /etc/yum.repos.d/a.repo ] || exit 1',
    ),
    'set -e': deployScript('set -eu\ncurl -f -o /etc/yum.repos.d/a.repo https://x/a\n:'),
    'a returned status': deployScript('a() { curl -f -o /etc/yum.repos.d/a.repo https://x/a; }\na || exit 1'),
    'a helper that exits': deployScript(
      'die() { exit 1; }\nget() { wget -O "$1" "$2" || die; }\nget a.repo https://x/a\n:',
    ),
    'a reader that fails on nothing': deployScript('wget -O- https://x/a.pub | apt-key add - || exit 1\n:'),
    pipefail: deployScript('set -o pipefail\ncurl -f https://x/a.repo | tee a || exit 1'),
    'another kind of file': deployScript('wget https://x/logo.png\n:'),
  },
  invalid: {
    'a repository file behind variables': {
      ...deployScript(
        'get() { curl -f -o "$1" "$2" || (echo failed; exit 1); }\na() {\nfile=/etc/yum.repos.d/a.repo\nget "$file" https://x/a\nyum makecache\n}',
      ),
      findings: [{ at: `${DEPLOY}:5:1`, message: '"get" fails to get this repository file', help: 'return 1' }],
    },
    'a key through two helpers': {
      ...deployScript(
        'get() { curl -f -o "$1" "$2" || (echo failed; exit 1); }\nimport() { url=$1; get k "$url" || return 1; }\nimport https://x/KEY.pub\n:',
      ),
      findings: [{ at: `${DEPLOY}:4`, message: 'this key', help: 'exit 1' }],
    },
    'the end of a fallback': {
      ...deployScript('sudo wget https://x/a.asc || sudo wget https://y/a.asc\n:'),
      findings: [{ at: `${DEPLOY}:2:35`, message: 'key' }],
    },
    'a status that a pipe hides': {
      ...deployScript('curl -f https://x/a | sudo tee /etc/apt/sources.list.d/a.list || exit 1'),
      findings: [{ at: `${DEPLOY}:2`, message: 'repository file', help: 'pipeline' }],
    },
    'a pipe into a shell': {
      ...deployScript('curl -f https://x/a | sudo sh -s'),
      findings: [{ at: `${DEPLOY}:2`, severity: 'info', message: 'reports success' }],
    },
    'a fault that upstream shares': {
      ...bootstrapScript(
        '__install_saltstack_debian_repository() {\ncurl -f -o /etc/yum.repos.d/a.repo https://x/a\n:\n}',
      ),
      findings: [{ at: `${BOOTSTRAP}:5`, severity: 'info', message: "as in upstream's" }],
    },
  },
});
