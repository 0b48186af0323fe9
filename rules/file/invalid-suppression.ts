import { defineRule, joinWords, quote, SUPPRESSION_VERBS } from '@salt-lint/core';

export default defineRule({
  id: 'file/invalid-suppression',
  summary: 'A suppression comment names an unknown rule, or is misspelt',
  severity: 'warning',
  suppressions({ invalid }, { report }) {
    for (const { kind, word, nearest } of invalid) {
      const { span, text } = word;
      const wayOut =
        kind === 'verb'
          ? `use ${joinWords(SUPPRESSION_VERBS, 'or')}, and then the rules`
          : '`salt-lint rules` lists them, and a reason goes after " -- "';
      report({
        span,
        message:
          kind === 'verb'
            ? `salt-lint does not know ${quote(text)}, so this comment has no effect`
            : `There is no rule, family or tag named ${quote(text)}`,
        help: nearest === undefined ? wayOut : `did you mean ${quote(nearest)}?`,
        // A word with a brace is a piece of a template's tag.
        fix:
          nearest === undefined || /[{}]/.test(text)
            ? undefined
            : { edits: [{ start: span.start, end: span.end, text: nearest }], unsafe: true },
      });
    }
  },
});
