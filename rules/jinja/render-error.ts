import { defineRule } from '@salt-lint/core';

const HELP = {
  undefined: 'set it first, or give it a value with the default filter',
  'salt-function': 'have a state render the map, or write the value into it',
  runtime: undefined,
};

export default defineRule({
  id: 'jinja/render-error',
  summary: 'A template fails while it is rendered',
  severity: 'error',
  document({ templateProblems, role, onFailure }, { report }) {
    for (const { kind, message, span, certain } of templateProblems) {
      if (kind === 'syntax' || kind === 'limit') continue;
      report({
        span,
        severity: certain ? 'error' : 'warning',
        message: `Rendering fails${certain ? '' : ' if this branch is taken'}: ${message}${role === 'map' ? `, so ${onFailure}` : ''}`,
        help: HELP[kind],
      });
    }
  },
});
