import { brokenImports, defineRule, isGuarded, quote } from '@salt-lint/core';
import { didYouMean } from '../wording.ts';

const SCHEME = 'salt://';

export default defineRule({
  id: 'jinja/missing-import',
  summary: 'A template imports a file or a name that is not there',
  severity: 'warning',
  template(template, { report, target }) {
    if (template.isPresumed) return;
    for (const { name, span } of template.tree.importsOf(template.file)) {
      if (!name.startsWith(SCHEME) || isGuarded(template.tree, span, target)) continue;
      const at = span.start + span.file.text.slice(span.start, span.end).indexOf(SCHEME);
      report({
        span,
        variety: 'scheme',
        topic: 'missing imports',
        message: `Jinja takes ${quote(SCHEME)} for a part of the path, so it does not find this file`,
        help: 'write the path from the root, with nothing before it',
        fix: at < span.start ? undefined : { edits: [{ start: at, end: at + SCHEME.length, text: '' }], unsafe: true },
      });
    }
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
