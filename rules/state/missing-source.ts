import { defineRule, missingSource, quote } from '@salt-lint/core';
import { didYouMean } from '../wording.ts';

export default defineRule({
  id: 'state/missing-source',
  summary: 'A salt:// source is not in the tree',
  severity: 'warning',
  saltCall(resolved, { report }) {
    const missing = missingSource(resolved);
    // A formula may add files to a folder of the tree.
    if (!missing || (missing.suggestion === undefined && !resolved.graph.isSelfContained())) return;
    report({
      span: missing.span,
      topic: 'missing sources',
      message: `This tree has nothing at ${quote(missing.address)}, so the state fails unless the master gets it elsewhere`,
      help: didYouMean(missing.suggestion) ?? 'add it, or correct the path, which starts at the root of the tree',
    });
  },
});
