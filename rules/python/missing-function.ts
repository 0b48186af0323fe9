import { defineRule } from '@salt-lint/core';
import { wordUnsupplied } from './wording.ts';

export default defineRule({
  id: 'python/missing-function',
  summary: 'Custom Python calls a Salt function that the release lacks',
  severity: 'error',
  customCode(code, { report, salt }) {
    const reported = new Set<string>();
    for (const lookup of code.python.lookups) {
      const unsupplied = code.unsupplied(lookup);
      if (!unsupplied || !code.wouldRaise(lookup.surroundings, 'KeyError')) continue;
      const cause = `${lookup.table} ${unsupplied.missingFunction === undefined ? unsupplied.module : lookup.key}`;
      if (reported.has(cause)) continue;
      reported.add(cause);
      const wording = wordUnsupplied(unsupplied, salt);
      // The test may be all that stands between this line and a KeyError, or may keep the whole module from loading.
      const isTested = code.testsFor(unsupplied.module);
      const outcome = isTested ? 'what calls it here cannot run' : `looking up "${lookup.key}" raises KeyError`;
      report({
        ...wording,
        span: lookup.span,
        severity: isTested ? 'warning' : wording.severity,
        message: `${wording.message}, so ${outcome}`,
      });
    }
  },
});
