import { defineRule, syntaxOf } from '@salt-lint/core';
import { isNearSecret } from './reporting.ts';

export default defineRule({
  id: 'script/syntax-error',
  summary: 'A bootstrap or deploy script is not valid shell',
  severity: 'error',
  script(script, { report }) {
    const syntax = syntaxOf(script);
    if (syntax.kind !== 'invalid') return;
    const { source } = script.file;
    if (/^\s*<(?:!doctype|html|\?xml)/i.test(source.text)) {
      const message = 'This is a web page, not a script, so the shell stops at its first line';
      report({ span: source.start, message, help: 'download the script again, with curl -fL' });
      return;
    }
    const quotesSecret = syntax.message.startsWith('unexpected') && isNearSecret(syntax.span);
    report({
      span: syntax.span,
      severity: syntax.certain ? 'error' : 'warning',
      message: `The shell stops here with a syntax error: ${quotesSecret ? 'unexpected text' : syntax.message.replace(/\s+/g, ' ')}`,
      help: 'the cause may lie earlier, in a quote or a block that was left open',
    });
  },
});
