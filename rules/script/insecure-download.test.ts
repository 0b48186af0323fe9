import { testRule } from '../testing.ts';
import rule from './insecure-download.ts';
import { BOOTSTRAP, bootstrapScript, DEPLOY, deployScript } from './testing.ts';

testRule(rule, {
  valid: {
    'an option that the user must ask for': bootstrapScript(
      '_INSECURE_DL=${BS_INSECURE_DL:-$BS_FALSE}\nargs=\nif [ "$_INSECURE_DL" = 1 ]; then args="$args --insecure"; fi\nget() { curl $args "$1"; }',
    ),
    'a call that the user must ask for': deployScript('if [ "$INSECURE" ]; then curl -k https://x; fi'),
    'a k that is a value': deployScript('curl -okey https://x\nwget -k https://x'),
    loopback: deployScript('curl -k https://localhost:8000/'),
    'a pinned key': deployScript('curl -k --pinnedpubkey a.pem https://x'),
  },
  invalid: {
    'curl and wget': {
      ...deployScript('curl -fsSLk https://x\nwget --no-check-certificate https://x'),
      findings: [
        { at: `${DEPLOY}:2`, message: 'With -k' },
        { at: `${DEPLOY}:3`, message: '--no-check-certificate' },
      ],
    },
    'an option in a variable': {
      ...deployScript('args="-f --insecure"\nget() { curl $args "$1"; }'),
      findings: [{ at: `${DEPLOY}:3`, message: '--insecure' }],
    },
    'a changed default': {
      ...bootstrapScript('BS_TRUE=1\n_INSECURE_DL=${BS_INSECURE_DL:-$BS_TRUE}'),
      findings: [{ at: `${BOOTSTRAP}:5`, message: 'even without -I' }],
    },
  },
});
