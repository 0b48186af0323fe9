import { defineRule, isRepeated, quote } from '@salt-lint/core';

export default defineRule({
  id: 'state/duplicate-id',
  summary: 'Two files that are applied together declare the same ID',
  severity: 'error',
  stateFile({ sls }, { report }) {
    // Where the loop could be followed, a repeat is a fault of the YAML.
    const isUnfollowed =
      sls.data.some(({ open }) => open) && sls.documents.every(({ yaml }) => yaml.duplicates.length === 0);
    for (const { id, idSpan } of isUnfollowed ? sls.declarations : []) {
      if (!isRepeated(idSpan)) continue;
      report({
        span: idSpan,
        severity: 'warning',
        variety: 'loop',
        topic: 'conflicting IDs',
        message: `ID ${quote(id)} is the same in every round of its loop, so the file fails to render once there are two`,
        help: "put the loop's variable in the ID",
      });
    }
  },
  highstate({ references }, { report, where, pathOf }) {
    for (const { first, second, through } of references.conflicts()) {
      report({
        span: second.idSpan,
        affects: [first.idSpan],
        topic: 'conflicting IDs',
        message: `ID ${quote(second.id)} is also declared at ${where(first.idSpan)}, and ${pathOf(through)} brings the two together, so Salt applies no state of that run`,
        help: 'rename one and give it a "name", or change the other through "extend"',
      });
    }
  },
});
