import { defineRule, jinjaOf } from '@salt-lint/core';
import { syntaxHelp } from './syntax-help.ts';

export default defineRule({
  id: 'jinja/syntax-error',
  summary: 'A template is not valid Jinja',
  severity: 'error',
  marksBlindSpot: true,
  document({ templateProblems, role, onFailure }, { report }) {
    // Jinja stops at its first error, and later ones often follow from it.
    const problem = templateProblems.find(({ kind }) => kind === 'syntax');
    if (!problem) return;
    report({
      span: problem.span,
      message: `Invalid Jinja: ${problem.message}, so ${role === 'map' ? onFailure : 'the file cannot be rendered'}`,
      help: syntaxHelp(problem.span),
    });
  },
  template({ file: { source }, isPresumed }, { report }) {
    const [error] = jinjaOf(source).errors;
    if (!error || error.overLimit) return;
    const span = source.span(error.start, error.end);
    report({
      span,
      severity: isPresumed ? 'warning' : 'error',
      message: `Invalid Jinja: ${error.message}, so the file cannot be rendered`,
      help: syntaxHelp(span),
    });
  },
});
