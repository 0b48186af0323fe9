import { defineRule, type Span } from '@salt-lint/core';

export default defineRule({
  id: 'yaml/syntax-error',
  summary: 'A file is not valid YAML',
  severity: 'error',
  marksBlindSpot: true,
  document({ yaml: { error }, errorConfidence, onFailure }, { report }) {
    if (!error || error.overLimit || errorConfidence === 'doubtful') return;
    report({
      span: error.span,
      severity: errorConfidence === 'certain' ? 'error' : 'warning',
      message: `Invalid YAML: ${error.message}, so ${onFailure}`,
      help: isOfRendering(error)
        ? 'this is so after rendering: quote what the tag prints, and check that no "-" in a tag joins two lines'
        : error.help,
    });
  },
});

/** Whether the second colon of a line comes from Jinja, so that the reader would look for it in vain. */
function isOfRendering({ message, span: { file, start } }: { message: string; span: Span }): boolean {
  if (!message.includes('second colon')) return false;
  const line = file.lineRange(file.position(start).line);
  const written = file.text.slice(line.start, line.end);
  const colons = written.replace(/\{\{.*?\}\}|\{%.*?%\}/g, '').match(/:(?:\s|$)/g) ?? [];
  const isJoined = /^\s*\{[{%#]-/.test(file.text.slice(line.end, line.end + 200));
  return colons.length < 2 && (isJoined || /\{[{%]/.test(written));
}
