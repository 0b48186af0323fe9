import { defineRule } from '@salt-lint/core';

export default defineRule({
  id: 'patch/bad-marker',
  summary: 'A salt-patch marker cannot be read',
  severity: 'warning',
  patchNotes({ markers }, { report }) {
    for (const { span, flaw } of markers) {
      if (flaw === undefined) continue;
      report({
        span,
        message: `This marker ${flaw}, so nothing will say when the patch can go`,
        help: 'write "salt-patch: REFERENCE fixed-in RELEASE -- REASON"; the release and the reason may be left out',
      });
    }
  },
});
