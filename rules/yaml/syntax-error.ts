import { defineRule } from '@salt-lint/core';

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
      help: error.help,
    });
  },
});
