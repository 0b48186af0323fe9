import { defineRule } from '@salt-lint/core';
import { isShellLength, unpadded } from './padding.ts';

export default defineRule({
  id: '209',
  summary: 'A Jinja comment has no space inside its delimiters',
  severity: 'warning',
  tags: ['formatting', 'jinja'],
  classic: { severity: 'LOW', isStylistic: true },
  text(file, { report }) {
    for (const problem of unpadded(file, 'comment')) report(problem);
    const { source } = file;
    for (const tag of source.text.includes('${#') ? file.tags() : []) {
      if (!isShellLength(tag, source.text) || !source.text.endsWith('#}', tag.end)) continue;
      report({
        span: source.span(tag.start, tag.start + 2),
        message: `Jinja takes this for the start of a comment, and drops all up to line ${source.position(tag.end).line}`,
        help: 'put the shell code between {% raw %} and {% endraw %}',
      });
    }
  },
});
