import { defineRule, outlineOf, type Script } from '@salt-lint/core';

export default defineRule({
  id: 'script/bad-encoding',
  summary: 'A script has Windows line endings or a byte order mark, or is UTF-16',
  severity: 'warning',
  script(script, { report }) {
    const { source, foreignEncoding, hasByteOrderMark } = script.file;
    if (hasByteOrderMark) {
      report({
        span: source.start,
        variety: 'byte-order-mark',
        message: source.text.startsWith('#!')
          ? 'This script starts with a byte order mark, so its #! line does not choose the shell, and fails as a command'
          : 'This script starts with a byte order mark, which a shell takes for a part of the first command',
        help: 'save it as UTF-8 without the mark',
      });
    }
    // salt-cloud's rendering mends line endings, and crashes on UTF-16 before a shell sees it.
    if (script.isDeployed) return;
    if (foreignEncoding?.kind === 'utf-16') {
      const message = 'This script is saved as UTF-16, which no shell can read';
      report({ span: source.start, severity: 'error', message, help: 'save it as UTF-8' });
      return;
    }
    const offset = firstHarmfulReturn(script);
    if (offset === undefined) return;
    report({
      span: source.span(offset, offset + 1),
      message: 'This script has Windows line endings, and a shell takes each carriage return for a part of the command',
      help: 'save it with Unix line endings; `*.sh text eol=lf` in .gitattributes keeps them',
    });
  },
});

/** One in a comment or a here-document does no harm. */
function firstHarmfulReturn(script: Script): number | undefined {
  const { source } = script.file;
  if (!source.text.includes('\r')) return undefined;
  const { calls, assignments } = outlineOf(script);
  const shebangEnd = source.text.startsWith('#!') ? [source.lineRange(1).end] : [];
  return [...shebangEnd, ...[...calls, ...assignments].map(({ span }) => span.end).sort((a, b) => a - b)].find(
    (offset) => source.text[offset] === '\r',
  );
}
