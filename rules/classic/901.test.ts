import { testRule } from '../testing.ts';
import rule from './901.ts';
import { faulty, sls, state } from './testing.ts';

const message = '"quiet" of "cmd.run"';

testRule(rule, {
  valid: {
    'the log level, and a longer key': sls(state('cmd.run', '- output_loglevel: quiet', '- quietly: true')),
    "another state's argument": sls(`${state('cmd.run', '- name: a')}b:\n  cmd.script:\n    - quiet: true\n`),
    'a variable for the command': sls(state('cmd.run', '- env:', '  - quiet: true')),
  },
  invalid: {
    'the first argument': faulty(state('cmd.run', '- quiet: True'), ['3:7'], message, {
      fixed: state('cmd.run', '- output_loglevel: quiet'),
    }),
    'the long form, and no value': faulty(
      `${state('cmd', '- quiet: no', '- run')}b:\n  cmd.run:\n  - quiet\n`,
      ['3', '7'],
      message,
    ),
  },
});
