import { testRule } from '../testing.ts';
import rule from './213.ts';
import { faulty, sls, state } from './testing.ts';

const message = '"cmd.wait" is the older way';

testRule(rule, {
  valid: {
    'other functions': sls(
      state('cmd.wait_script', '- name: wait') + 'b:\n  cmd:\n    - run\n    - args:\n      - wait\n',
    ),
    'text about it': sls(state('file.managed', '- contents: |', '    a:', '      cmd.wait:')),
  },
  invalid: {
    'any indentation, and a comment': faulty('a:\n    cmd.wait: # b\n        - name: c\n', ['2:5'], message),
    'the long form': faulty(state('cmd', '- wait'), ['3'], message),
    'the long form in a lone file': {
      ...faulty(state('cmd', '- wait'), ['3'], message),
      files: { 'web.sls': state('cmd', '- wait') },
    },
    'a macro that is never called': faulty('{% macro a(b) %}\n{{ b }}:\n  cmd.wait\n{% endmacro %}\n', ['3'], message),
    'a file that is not valid YAML': faulty(`a: b: c\n${state('cmd.wait')}`, ['3'], message),
  },
});
