import { defineRule } from '@salt-lint/core';
import { wordMissingName } from './wording.ts';

export default defineRule({
  id: 'python/missing-import',
  summary: 'Custom Python imports something that the release, or its Python, lacks',
  severity: 'error',
  customCode(code, { report, salt }) {
    const reported = new Set<string>();
    for (const each of code.python.imports) {
      const missing = code.missingImport(each);
      const { span, surroundings } = each;
      if (!missing || reported.has(missing.name) || !code.runs(surroundings)) continue;
      const wording = wordMissingName(missing, salt);
      if (code.wouldRaise(surroundings, 'ImportError')) {
        const outcome = surroundings.inFunction ? 'this function raises ImportError' : 'this file does not load';
        report({ ...wording, span, message: `${wording.message}, so ${outcome}` });
        reported.add(missing.name);
      } else if (surroundings.attempts.at(-1)?.onlySetsFlags) {
        const message = `${wording.message}; the error is caught, but nothing is imported in its place`;
        report({ ...wording, span, severity: 'info', message });
      }
    }
  },
});
