import { defineRule, needlessSince } from '@salt-lint/core';

export default defineRule({
  id: 'patch/needless',
  summary: 'Code that is marked as a patch is no longer needed',
  severity: 'warning',
  patchNotes({ markers }, { report, salt, target }) {
    for (const marker of markers) {
      const since = needlessSince(marker, target);
      if (since === undefined) continue;
      const subject = marker.issue === undefined ? 'the fix' : `the fix for saltstack/salt#${marker.issue}`;
      report({
        span: marker.span,
        message: `${salt} has ${subject}, which came in ${since}, so this patch is no longer needed`,
        help: `remove the patch and its marker once every host runs ${since} or later`,
        topic: 'patches that can be removed',
      });
    }
  },
});
