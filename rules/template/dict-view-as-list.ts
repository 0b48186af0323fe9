import {
  contentsOf,
  defineRule,
  forEachTemplate,
  hasTemplateTrait,
  isOnly,
  type Expression,
  type Fix,
  type RuleContext,
  type TemplateReading,
} from '@salt-lint/core';
import { comparisons, insert, isProbed, methodCalls, pipe } from './expressions.ts';
import { PYTHON_2_IDIOMS, python3Severity, runBy, saltOn } from './interpreters.ts';

interface Misuse {
  readonly operand: Expression;
  /** Completes "...gives a view, not a list, so". */
  readonly outcome: string;
  /** A filter after the operand would be cut off from it by what follows. */
  readonly needsParentheses?: boolean;
  /** A copy would change in its place. */
  readonly mutates?: boolean;
}

const LIST_METHODS = /^(?:append|extend|insert|remove|pop|sort|reverse|index|count)$/;

export default defineRule({
  id: 'template/dict-view-as-list',
  summary: 'The result of keys(), values() or items() is used as a list, which it is not on Python 3',
  severity: 'error',
  ...forEachTemplate(
    (template, context) => {
      const reading = runBy(3, template, context);
      if (!reading) return;
      for (const misuse of misusesIn(reading, context)) {
        const { operand, outcome } = misuse;
        const shape = reading.shapeOf(operand);
        const { view } = shape;
        if (!view || reading.reach(view.guard, view.file) === 'no') continue;
        context.report({
          span: reading.span(operand),
          severity: python3Severity(isOnly(shape, 'view') && reading.isCertain(operand), context),
          message: `With ${saltOn(3, context).replace(/,?$/, ',')} ${view.method}() gives a view and not a list, so ${outcome}`,
          help: `pass the result of ${view.method}() through | list`,
          topic: PYTHON_2_IDIOMS,
          fix: fixFor(misuse, reading),
        });
      }
    },
    ({ shape }) => shape.view !== undefined,
  ),
});

function* misusesIn(template: TemplateReading, { target }: RuleContext): Generator<Misuse> {
  const isList = (expression: Expression): boolean => isOnly(template.shapeOf(expression), 'list');
  for (const item of template.expressions('item')) {
    const { object, key } = item;
    if (key.kind === 'slice' || isOnly(template.shapeOf(key), 'number', 'unknown')) {
      const isSilent = key.kind !== 'slice' && isProbed(item, template);
      yield {
        operand: object,
        outcome: isSilent ? 'this item is never defined' : 'indexing it fails',
        needsParentheses: true,
      };
    }
  }
  for (const { operator, left, right } of template.expressions('binary')) {
    if (operator === '+') yield* [left, right].map((operand) => ({ operand, outcome: 'adding it fails' }));
  }
  for (const { operator, left, right } of comparisons(template)) {
    if (operator !== '==' && operator !== '!=') continue;
    if (isList(right)) yield { operand: left, outcome: 'it never equals a list' };
    if (isList(left)) yield { operand: right, outcome: 'it never equals a list' };
  }
  for (const { receiver, method } of methodCalls(template)) {
    if (!LIST_METHODS.test(method.name)) continue;
    const mutates = !['index', 'count'].includes(method.name);
    yield { operand: receiver, outcome: `calling ${method.name}() on it fails`, needsParentheses: true, mutates };
  }
  for (const { operand, filter } of template.expressions('filter')) {
    const { name } = filter.name;
    if (name === 'yaml') yield { operand, outcome: 'the yaml filter does not write its items' };
    if (['tojson', 'json', 'random'].includes(name)) yield { operand, outcome: `the ${name} filter fails` };
  }
  // There template/printed-container already asks for the same change.
  const isCovered = target.pythons.includes(2) && hasTemplateTrait(target.version, 'keepsUnicodePrefix');
  for (const { subject, shape, placement, macro } of template.prints()) {
    if (macro === 'called' || !shape.view) continue;
    if (isCovered && placement?.position === 'value' && !contentsOf(shape).has('number')) continue;
    yield { operand: subject, outcome: `it is printed as the text dict_${shape.view.method}([...])` };
  }
}

/** Converts it where it is made if it is changed later, and otherwise where it is used. */
function fixFor({ operand, needsParentheses, mutates }: Misuse, template: TemplateReading): Fix | undefined {
  const shape = template.shapeOf(operand);
  const isHeld = mutates === true && shape.view?.call !== operand;
  if (isHeld && shape.view?.file !== template.file) return undefined;
  const place = isHeld && shape.view ? shape.view.call : operand;
  const unsafe = !isOnly(shape, 'view', 'list');
  if (isHeld || !needsParentheses) return { edits: pipe(place, 'list'), unsafe };
  const isWrapped = ['logical', 'conditional'].includes(place.kind);
  return { edits: isWrapped ? pipe(place, 'list') : [insert(place.start, '('), insert(place.end, ' | list)')], unsafe };
}
