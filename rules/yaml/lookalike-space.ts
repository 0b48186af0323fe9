import { defineRule, perSource } from '@salt-lint/core';

const LOOKALIKE = /[\u00A0\u2000-\u200B\u202F\u3000]/g;
/** In the indentation, after a dash or after a key's colon. */
const WHERE_SPACE_COUNTS = /(?<=^[ -]*(?:[\w.-]+: ?)?)/my;

export default defineRule({
  id: 'yaml/lookalike-space',
  summary: 'A character that only looks like a space stands where YAML needs one',
  severity: 'warning',
  document({ source, yaml }, { report }) {
    const start = firstMisplaced(source);
    if (start === undefined) return;
    // Inside a block of text it is just text.
    const isText = /[|>][-+]?\r?\n/.test(source.text.slice(0, start)) && !yaml.error;
    if (isText) return;
    const code = source.text.charCodeAt(start).toString(16).toUpperCase().padStart(4, '0');
    report({
      span: source.span(start, start + 1),
      message: `This is U+${code}, not a space, so YAML takes it as part of a key or value`,
      help: 'type plain spaces, here and in the rest of the file; copying from a web page brings these in',
    });
  },
});

const firstMisplaced = perSource(({ text, isAscii }): number | undefined => {
  if (isAscii) return undefined;
  for (const { index } of text.matchAll(LOOKALIKE)) {
    WHERE_SPACE_COUNTS.lastIndex = index;
    if (WHERE_SPACE_COUNTS.test(text)) return index;
  }
  return undefined;
});
