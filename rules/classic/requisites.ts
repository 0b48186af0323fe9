import { quote, type Problem, type WrittenText } from '@salt-lint/core';

/** The rules that say what a function does with an argument that it does not take. */
export const ARGUMENT_RULES = ['state/unknown-argument', 'state/ignored-argument'];

/** A problem for each argument of a state that `slips` matches, with or without `_in` or `_any`. */
export function misspeltRequisites(file: WrittenText, slips: RegExp, meant: string): Problem[] {
  return file
    .nodes(slips)
    .filter(({ place }) => file.isArgument(place))
    .map(({ start, end, text }) => {
      const right = meant + (/_(?:in|any)$/.exec(text)?.[0] ?? '');
      return {
        span: file.source.span(start, end),
        message: `${quote(text)} is not a requisite, so it has no bearing on when this state runs`,
        help: `write ${quote(right)}`,
        // The requisite then takes effect.
        fix: { edits: [{ start, end, text: right }], unsafe: true },
      };
    });
}
