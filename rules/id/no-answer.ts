import { defineRule } from '@salt-lint/core';
import { aboutHost } from './wording.ts';

export default defineRule({
  id: 'id/no-answer',
  summary: 'A minion gave no facts, so nothing is known of its ID',
  severity: 'warning',
  fleet({ unanswered }, { report }) {
    for (const minion of unanswered) {
      report(
        aboutHost(minion, {
          does: `was not checked: ${minion.reason}`,
          heading: `The minion was not checked: ${minion.reason}`,
          detail: '',
          help: 'probe it again, with a longer timeout or over ssh, and pass that file as a further --inventory',
        }),
      );
    }
  },
});
