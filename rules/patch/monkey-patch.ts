import { defineRule, groupBy, quote } from '@salt-lint/core';
import { MARK_IT } from './wording.ts';

export default defineRule({
  id: 'patch/monkey-patch',
  summary: "Custom Python changes Salt's own code, and has no marker",
  severity: 'warning',
  customCode(code, { report }) {
    if (code.isMarkedAsPatch()) return;
    // Setting `__salt__` and its like is how a module is lent the loader's globals, and changes no code.
    const patches = groupBy(code.python.references, ({ name, isAssigned }) =>
      isAssigned &&
      name?.startsWith('salt.') &&
      !/\.__(?:salt|opts|grains|pillar|utils|context|states|env)__$/.test(name)
        ? name
        : undefined,
    );
    for (const [name, [{ span }]] of patches) {
      report({
        span,
        message: `This changes ${quote(name)} for the whole process, and nothing says which release makes that needless`,
        help: MARK_IT,
        topic: "unmarked changes to Salt's code",
      });
    }
  },
});
