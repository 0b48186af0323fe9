import {
  defineRule,
  forEachTemplate,
  hasTemplateTrait,
  isOnly,
  isTextMethod,
  type Expression,
  type Shape,
} from '@salt-lint/core';
import { comparisons, grainOf, insert, methodCalls } from './expressions.ts';

export default defineRule({
  id: 'template/major-release-type',
  summary: 'The osmajorrelease grain is used as a string where it is an integer, or the reverse',
  severity: 'error',
  ...forEachTemplate(
    (template, { report, salt, target }) => {
      const isInteger = hasTemplateTrait(target.version, 'integerMajorRelease');
      const [right, wrong] = isInteger ? (['number', 'text'] as const) : (['text', 'number'] as const);
      const isGrain = (expression: Expression): boolean => grainOf(expression, template) === 'osmajorrelease';
      const misused = (grain: Expression, outcome: string, filter: string, isFollowed = false): void => {
        report({
          span: template.span(grain),
          // Before 2017.7 some systems had no such grain, and others a different type.
          severity: isInteger && template.isCertain(grain) ? 'error' : 'warning',
          variety: wrong,
          message: `The osmajorrelease grain is ${isInteger ? 'an integer' : 'a string'} in ${salt}, so ${outcome}`,
          help: 'convert it with | int and use numbers, or with | string; both work on every release',
          topic: 'The type of the osmajorrelease grain',
          fix: {
            edits: isFollowed
              ? [insert(grain.start, '('), insert(grain.end, ` | ${filter})`)]
              : [insert(grain.end, ` | ${filter}`)],
            // Code that has been dead on this release comes to life.
            unsafe: true,
          },
        });
      };
      const [filter, other] = isInteger ? ['string', 'a string'] : ['int', 'a number'];

      const tests = comparisons(template).flatMap(({ operator, left, right: second, whole }) => {
        const [grain, against] = isGrain(left) ? [left, second] : [second, left];
        if (!isGrain(grain) || (operator.endsWith('in') && grain !== left)) return [];
        const shape = template.shapeOf(against);
        const value: Shape = operator.endsWith('in') ? (shape.list?.item ?? shape.mapping?.key ?? shape) : shape;
        return { grain, operator, value, line: template.file.source.position(whole.start).line };
      });
      // Asking for both types side by side is how a tree serves both kinds of release.
      const coveredLines = new Set(
        tests.flatMap(({ value, operator, line }) => (value[right] && !/^[<>]/.test(operator) ? line : [])),
      );
      for (const { grain, operator, value, line } of tests) {
        if (!isOnly(value, wrong) || coveredLines.has(line)) continue;
        misused(
          grain,
          /^[<>]/.test(operator)
            ? `ordering it against ${other} fails on Python 3 and has a fixed answer on Python 2`
            : `it never equals ${other}`,
          filter,
        );
      }
      for (const { object, key } of template.expressions('item')) {
        if (isGrain(key) && isOnly(template.shapeOf(object).mapping?.key ?? {}, wrong)) {
          misused(key, `it matches no key that is ${other}`, filter);
        }
        if (isInteger && isGrain(object)) misused(object, 'indexing it fails', filter, true);
      }
      for (const { call, receiver, method } of methodCalls(template)) {
        const [key] = call.args.positional;
        if (
          method.name === 'get' &&
          key &&
          isGrain(key) &&
          isOnly(template.shapeOf(receiver).mapping?.key ?? {}, wrong)
        ) {
          misused(key, `it matches no key that is ${other}`, filter);
        }
        if (isInteger && isGrain(receiver) && isTextMethod(method.name)) {
          misused(receiver, `calling ${method.name}() on it fails`, filter, true);
        }
      }
      for (const { operator, left, right: second } of template.expressions('binary')) {
        const [grain, added] = isGrain(left) ? [left, second] : [second, left];
        if (operator === '+' && isGrain(grain) && isOnly(template.shapeOf(added), wrong)) {
          misused(grain, `adding it to ${other} fails`, filter);
        }
      }
    },
    ({ shape }) => shape.origin === 'grains:osmajorrelease',
  ),
});
