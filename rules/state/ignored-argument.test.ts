import { testRule } from '../testing.ts';
import rule from './ignored-argument.ts';
import { inState, stateOf } from './testing.ts';

testRule(rule, {
  valid: {
    'arguments that are passed on': {
      files: inState(
        stateOf('http.wait_for_successful_query', 'match: ok') + 'y:\n  x509.private_key_managed:\n    - user: a\n',
      ),
    },
    "what Linux passes on, though it is close to an argument of Windows's": {
      files: inState(stateOf('network.managed', 'type: eth', 'ipaddr: 10.0.0.1', 'ipaddrs: [a]', 'ipv6proto: static')),
    },
    'an argument for mod_watch': { files: inState(stateOf('service.running', 'reload: True')) },
    'variables for a template': { files: inState(stateOf('file.managed', 'template: jinja', 'users: [a]')) },
    'a default that a branch overrides': {
      files: inState(stateOf('file.managed', 'user: a') + '{% if pillar.b %}\n    - user: b\n{% endif %}\n'),
    },
    'a repeated requisite in an extension, which Salt joins': {
      files: inState('extend:\n  x:\n    cmd:\n      - require: [a]\n      - require: [b]\n'),
    },
  },
  invalid: {
    'a repeated listen': {
      files: inState(stateOf('service.running', 'listen: [{file: a}]', 'listen: [{file: b}]')),
      findings: [{ at: 'salt/a.sls:3', message: 'given again', help: 'join' }],
    },
    'slips and mix-ups': {
      files: inState(stateOf('file.managed', 'soruce: a', 'owner: b', 'requires: []')),
      findings: [
        { at: 'salt/a.sls:3', message: 'soruce', help: '"source"' },
        { at: 'salt/a.sls:4', message: 'owner', help: '"user"' },
        { at: 'salt/a.sls:5', message: 'requires', help: '"require"' },
      ],
    },
    'what the function never looks at': {
      files: inState(stateOf('file.absent', 'recurse: True')),
      findings: [{ at: 'salt/a.sls:3', severity: 'info', message: 'silently ignores' }],
    },
    'a repeated requisite': {
      files: inState(stateOf('cmd.run', 'require: [a]', 'require: [b]')),
      findings: [{ at: 'salt/a.sls:3', message: 'salt/a.sls:4', help: 'join' }],
    },
  },
});
