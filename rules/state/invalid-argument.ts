import {
  argumentFaults,
  defineRule,
  describe,
  joinWords,
  nearestName,
  quote,
  type ArgumentFault,
  type Problem,
  type SaltCall,
} from '@salt-lint/core';
import { didYouMean } from '../wording.ts';
import { callName, renaming } from './wording.ts';

export default defineRule({
  id: 'state/invalid-argument',
  summary: 'A state fails on the value of an argument, or on two that exclude each other',
  severity: 'error',
  saltCall(resolved, { report }) {
    const { call } = resolved;
    for (const fault of argumentFaults(resolved)) {
      const wording = word(fault, call);
      report({
        ...wording,
        span: fault.span,
        variety: fault.kind,
        topic: 'invalid arguments',
        message: `${quote(callName(call))} ${wording.message}, so the state fails`,
      });
    }
  },
});

function word(fault: ArgumentFault, { keywords }: SaltCall): Pick<Problem, 'message' | 'help' | 'fix'> {
  const argument = quote(fault.argument);
  switch (fault.kind) {
    case 'refused': {
      const message = `refuses the argument ${argument}`;
      return keywords.some(({ name }) => name === fault.meant)
        ? { message, help: `remove it; ${quote(fault.meant)} is set already` }
        : {
            message,
            help: `write ${quote(fault.meant)}`,
            fix: renaming(fault.span, fault.argument, fault.meant, true),
          };
    }
    case 'choice':
      return {
        message: `does not take ${describe(fault.value)} for ${argument}`,
        help:
          didYouMean(fault.value.kind === 'string' ? nearestName(fault.value.value, fault.choices) : undefined) ??
          `it takes ${joinWords(fault.choices.map(quote))}`,
      };
    case 'conflict':
      return { message: `does not take ${argument} together with ${quote(fault.other)}`, help: 'remove one of them' };
    case 'relative':
      return fault.isId
        ? { message: 'has no "name", and its ID is not an absolute path', help: 'add "- name:" with the whole path' }
        : { message: 'needs an absolute path for "name"', help: 'write the whole path' };
  }
}
