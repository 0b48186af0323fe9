import { defineRule, missingArguments, named, quote } from '@salt-lint/core';
import { callName } from './wording.ts';

export default defineRule({
  id: 'state/missing-argument',
  summary: 'A state lacks an argument that its function requires',
  severity: 'error',
  saltCall(resolved, { report }) {
    const missing = missingArguments(resolved);
    if (missing.length === 0) return;
    const { call, graph } = resolved;
    const isCertain = graph.isSelfContained();
    report({
      span: call.functionSpan ?? call.span,
      severity: isCertain ? 'error' : 'warning',
      topic: 'missing arguments',
      message: `${quote(callName(call))} requires the ${named('argument', missing)}, so the state fails${isCertain ? '' : ' unless a file of another root extends it'}`,
      help: `add ${missing.map((name) => `"- ${name}:"`).join(' and ')}`,
    });
  },
});
