import { brokenImports, defineRule, isGuarded, quote } from '@salt-lint/core';
import { didYouMean } from '../wording.ts';

export default defineRule({
  id: 'jinja/missing-import',
  summary: 'A template imports a file or a name that is not there',
  severity: 'warning',
  template(template, { report, target }) {
    if (template.isPresumed) return;
    for (const { span, file, name, suggestion } of brokenImports(template)) {
      if (isGuarded(template.tree, span, target)) continue;
      report({
        span,
        topic: 'missing imports',
        message:
          name === undefined
            ? `No file of this tree is ${quote(file)}, so rendering fails unless another root has it`
            : `${quote(file)} does not define ${quote(name)}, so rendering fails where it is used`,
        help: didYouMean(suggestion),
      });
    }
  },
});
