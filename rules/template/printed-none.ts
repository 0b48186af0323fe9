import { defineRule, forEachTemplate, isOnly, printedContainer } from '@salt-lint/core';
import { subjectOf, pipe } from './expressions.ts';

export default defineRule({
  id: 'template/printed-none',
  summary: 'None is printed into YAML, which reads it as a string',
  severity: 'warning',
  ...forEachTemplate((template, { report }) => {
    for (const print of template.prints()) {
      const { expression, subject, shape, placement, file, macro } = print;
      if (placement?.position !== 'value' || macro !== undefined) continue;
      if (!shape.none && !shape.list && !shape.mapping && !shape.view) continue;
      const isNone = isOnly(shape, 'none') && !shape.overridable;
      const container = isNone ? undefined : printedContainer(print, template);
      if (!isNone && !(container?.evidence === 'certain' && container.contents.has('none'))) continue;
      report({
        span: file.source.span(expression.start, expression.end),
        // The data may have been written with that string in mind, or be replaced before it matters.
        severity: isNone ? 'warning' : 'info',
        message: `${subjectOf(expression)} ${isNone ? 'is' : 'holds'} None, which YAML reads as the string "None" and not as null`,
        help: 'add | json',
        topic: 'None printed into YAML',
        fix: subject === expression ? { edits: pipe(expression, 'json'), unsafe: true } : undefined,
      });
    }
  }),
});
