import { defineRule, releaseThatFixed } from '@salt-lint/core';

export default defineRule({
  id: 'patch/fixed-issue',
  summary: 'A comment links to an issue that the release has fixed',
  severity: 'warning',
  patchNotes({ links }, { report, salt, target }) {
    for (const { span, issue } of links) {
      const since = releaseThatFixed(issue, target.version);
      if (since === undefined) continue;
      report({
        span,
        message: `${salt} has the fix for saltstack/salt#${issue}, which came in ${since}, so a workaround here may no longer be needed`,
        help: 'remove the workaround, or the link if the code is to stay',
        topic: 'patches that can be removed',
        link: `https://github.com/saltstack/salt/issues/${issue}`,
      });
    }
  },
});
