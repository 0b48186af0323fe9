import {
  defineRule,
  groupBy,
  isComputed,
  isInSomeRelease,
  isRequisite,
  joinsRepeats,
  perSls,
  quote,
  sameValue,
} from '@salt-lint/core';
import { didYouMean } from '../wording.ts';
import { callName } from './wording.ts';

const statesWithRepeats = perSls(({ declarations }) =>
  declarations.filter((state) => new Set(state.arguments.map(({ name }) => name)).size < state.arguments.length),
);

export default defineRule({
  id: 'state/ignored-argument',
  summary: 'A state is given an argument that Salt silently drops',
  severity: 'warning',
  saltCall({ call, strayArguments }, { report }) {
    for (const { name, span, fate, absence, retired, suggestion } of strayArguments) {
      if (fate !== 'ignored' || retired || isInSomeRelease(absence)) continue;
      report({
        span,
        // What is left over from the state that made a thing does no harm in the one that removes it.
        severity: call.function === 'absent' && suggestion === undefined ? 'info' : 'warning',
        topic: 'ignored arguments',
        message: `${quote(callName(call))} silently ignores the argument ${quote(name)}`,
        help: didYouMean(suggestion) ?? 'remove it',
      });
    }
  },
  stateFile({ sls }, { report, where }) {
    for (const state of statesWithRepeats(sls)) {
      for (const [name, entries] of groupBy(state.arguments, (entry) => entry.name)) {
        if (entries.length === 1 || isComputed(name)) continue;
        if (name === 'names' || (isRequisite(name) && joinsRepeats(state, name))) continue;
        const [first] = entries;
        const last = entries.at(-1) ?? first;
        const { file, start } = first.key.span;
        if (first.value.kind === 'null') continue;
        // Overriding a default in a branch is a way to write a choice.
        if (
          sameValue(first.value, last.value) ||
          last.key.span.start <= start ||
          file.text.slice(start, last.key.span.start).includes('{%')
        ) {
          continue;
        }
        report({
          span: first.key.span,
          variety: 'repeated',
          topic: 'ignored arguments',
          message: `The argument ${quote(name)} is given again at ${where(last.key.span)}, so Salt silently drops this one`,
          help: isRequisite(name) ? 'join the two lists' : 'remove one of them',
        });
      }
    }
  },
});
