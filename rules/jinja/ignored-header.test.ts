import { inState, stateOf } from '../state/testing.ts';
import { testRule } from '../testing.ts';
import rule from './ignored-header.ts';

const header = '#jinja2: {"trim_blocks": true}\n';

testRule(rule, {
  valid: {
    'a release that reads it': { files: inState(`${header}x: test.nop\n`), version: '3008.3' },
    'a header further down': { files: inState(`x: test.nop\n${header}`) },
    "Ansible's form": { files: inState('#jinja2: trim_blocks: True\nx: test.nop\n') },
    'what is not JSON': { files: inState('#jinja2: {trim_blocks: true}\nx: test.nop\n') },
  },
  invalid: {
    'a state, after its renderers': {
      files: inState(`#!jinja|yaml\n${header}x: test.nop\n`),
      version: '3008.2',
      findings: [{ at: 'salt/a.sls:2', message: 'without its options' }],
    },
    "a state's template": {
      files: inState(stateOf('file.managed', 'source: salt://f', 'template: jinja'), {
        'salt/f': `${header}{{ a }}\n`,
      }),
      findings: [{ at: 'salt/f:1', message: 'for text' }],
    },
  },
});
