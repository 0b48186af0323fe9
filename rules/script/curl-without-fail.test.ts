import { testRule } from '../testing.ts';
import rule from './curl-without-fail.ts';
import { BOOTSTRAP, bootstrapScript, DEPLOY, deployScript } from './testing.ts';

testRule(rule, {
  valid: {
    '-f in any spelling': deployScript('curl -sSfLo a https://x\ncurl --fail https://x >a'),
    '-f in a variable': deployScript('common="-s -f"\ncurl $common -o a https://x'),
    'options from elsewhere': deployScript('get() { curl -o a "$@"; }'),
    'output that is inspected': deployScript(
      'a=$(curl -s https://x)\ncurl https://x | grep -q a\ncurl -o a -w "%{http_code}" https://x',
    ),
    'output that is thrown away': deployScript('curl -o /dev/null https://x\ncurl https://x >/dev/null'),
    'curl as an argument': deployScript('apt-get install curl >log'),
  },
  invalid: {
    'each way of keeping the output': {
      ...deployScript(
        'curl -sofile https://x\nsudo curl https://x >a\ncurl -L https://x | sudo sh\ncurl https://x | apt-key add -',
      ),
      findings: [
        { at: `${DEPLOY}:2`, message: 'saved' },
        { at: `${DEPLOY}:3:6`, message: 'saved' },
        { at: `${DEPLOY}:4`, message: 'run as a program' },
        { at: `${DEPLOY}:5`, message: 'handed to apt-key' },
      ],
    },
    'a bootstrap script, once': {
      ...bootstrapScript('_CURL_ARGS=${BS_CURL_ARGS:-}\na() { curl $_CURL_ARGS -o "$1" "$2"; curl -O https://x; }'),
      findings: [{ at: `${BOOTSTRAP}:5`, message: 'and 1 more' }],
    },
  },
});
