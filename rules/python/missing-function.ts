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
      const { isForSomeHosts } = lookup.surroundings;
      // A use that every host reaches is worth a report of its own.
      if (reported.has(cause) || (isForSomeHosts && reported.has(`${cause} on some`))) continue;
      reported.add(isForSomeHosts ? `${cause} on some` : cause);
      const wording = wordUnsupplied(unsupplied, salt);
      // The test may be all that stands between this line and a KeyError, or may keep the whole module from loading.
      const isTested = code.testsFor(unsupplied.module);
      const outcome = isTested ? 'what calls it here cannot run' : `looking up "${lookup.key}" raises KeyError`;
      report({
        ...wording,
        span: lookup.span,
        severity: isTested || isForSomeHosts ? 'warning' : wording.severity,
        message: `${wording.message}, so ${outcome}${isForSomeHosts ? ' on the hosts that take this branch' : ''}`,
      });
    }
  },
});
