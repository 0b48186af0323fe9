import { defineRule, inRange, notesOn } from '@salt-lint/core';
import { hedged } from './undecided.ts';
import { noteProblem } from './wording.ts';

export default defineRule({
  id: 'state/known-regression',
  summary: 'A state or a call meets a defect of this release',
  severity: 'error',
  saltCall({ call, resolution, graph }, context) {
    const { salt, target } = context;
    const report = hedged(graph.tree, context);
    if (resolution.outcome !== 'core') return;
    for (const note of notesOn('regressions', call, graph.tree)) {
      const affected = target.pythons.filter((python) => python === (note.python ?? python));
      if (affected.length === 0 || !inRange(target.label, note.releases)) continue;
      const severity = affected.length === target.pythons.length ? note.severity : 'warning';
      report({ ...noteProblem(note, call, salt), severity });
    }
  },
});
