import rule from './no-answer.ts';
import { debian, testFleetRule } from './testing.ts';

const answer = JSON.stringify({ web1: JSON.stringify(debian('web1')) });

testFleetRule(rule, {
  valid: {
    'an answer': { hosts: answer },
    'a minion that answers a second run': { hosts: `{"web1": "Minion did not return. [No response]"}\n${answer}` },
  },
  invalid: {
    'silence, as JSON and as text': {
      hosts: `${answer}\n{"a": "Minion did not return. [No response]"}\nb:\n    Minion did not return. [Not connected]\n`,
      findings: [
        ['warning', '"a" was not checked: it did not return'],
        ['warning', '"b" was not checked'],
      ],
    },
    'a probe that failed': {
      hosts: '{"a": "/bin/sh: python: not found"}',
      findings: [['warning', 'something other than']],
    },
  },
});
