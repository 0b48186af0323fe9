import { defineRule, jinjaOf } from '@salt-lint/core';

export default defineRule({
  id: 'file/not-checked',
  summary: 'A file is beyond what salt-lint can work out',
  severity: 'warning',
  marksBlindSpot: true,
  document({ source, isEncrypted, yaml: { error }, templateProblems, errorConfidence, foreignRenderer }, { report }) {
    const limit = error?.overLimit ? error : templateProblems.find(({ kind }) => kind === 'limit');
    if (limit) {
      report({ span: limit.span, message: `This file was not checked: ${limit.message}` });
    } else if (isEncrypted) {
      report({ span: source.start, severity: 'info', message: 'This file was not checked: it is encrypted' });
    } else if (foreignRenderer !== undefined) {
      report({
        span: source.start,
        severity: 'info',
        message: `The data in this file was not checked: it is rendered with ${foreignRenderer}`,
      });
    } else if (error && errorConfidence === 'doubtful') {
      const message = `This template was not checked: with its computed parts left open, it is not valid YAML (${error.message})`;
      report({ span: error.span, severity: 'info', message });
    }
  },
  template({ file: { source } }, { report }) {
    const [error] = jinjaOf(source).errors;
    if (error?.overLimit) report({ span: source.start, message: `This file was not checked: ${error.message}` });
  },
  customCode({ source, python: { limit } }, { report }) {
    if (limit !== undefined) report({ span: source.start, message: `This file was not checked: ${limit}` });
  },
});
