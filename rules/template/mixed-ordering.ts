import { defineRule, forEachTemplate, isOnly, type Expression } from '@salt-lint/core';
import { comparisons, subjectOf } from './expressions.ts';
import { PYTHON_2_IDIOMS, python3Severity, runBy, saltOn } from './interpreters.ts';

export default defineRule({
  id: 'template/mixed-ordering',
  summary: 'A string or None is ordered against a number, which Python 3 refuses',
  severity: 'error',
  ...forEachTemplate(
    (template, context) => {
      const reading = runBy(3, template, context);
      if (!reading) return;
      for (const { whole, operator, left, right } of comparisons(reading)) {
        if (!/^[<>]/.test(operator)) continue;
        const isNumber = (side: Expression): boolean => isOnly(reading.shapeOf(side), 'number');
        const other = isNumber(right) ? left : isNumber(left) ? right : undefined;
        if (!other) continue;
        const shape = reading.shapeOf(other);
        const isText = shape.text !== undefined && shape.origin !== 'grains:osmajorrelease';
        if (!isText && !shape.none) continue;
        // An empty key in a pillar file is often filled in from elsewhere.
        const isPlaceholder = shape.none === true && shape.origin !== undefined;
        const isCertain = isOnly(shape, 'text', 'none') && !shape.overridable && !isPlaceholder;
        context.report({
          span: reading.span(whole),
          severity: python3Severity(isCertain && reading.isCertain(whole), context),
          message: `${subjectOf(other)} ${isCertain ? 'is' : 'can be'} ${isText ? 'a string' : 'None'}, and ${saltOn(3, context)} fails to order that against a number`,
          help: 'convert it with | int or | float; Python 2 gave the same answer whatever the number was',
          topic: PYTHON_2_IDIOMS,
        });
      }
    },
    ({ expression }) => expression.kind === 'compare',
  ),
});
