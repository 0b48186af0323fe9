import { defineRule, inRange, notesOn } from '@salt-lint/core';
import { noteProblem } from './wording.ts';

export default defineRule({
  id: 'state/behaviour-change',
  summary: 'A state or a call does something else after the upgrade',
  severity: 'warning',
  saltCallUpgrade({ call, graph, from }, { report, salt, target }) {
    for (const note of notesOn('changes', call, graph.tree)) {
      const wasOtherwise = !inRange(from.label, note.releases) && inRange(from.label, note.from ?? '*');
      if (wasOtherwise && inRange(target.label, note.releases)) report(noteProblem(note, call, salt));
    }
  },
});
