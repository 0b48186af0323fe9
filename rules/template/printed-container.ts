import {
  defineRule,
  forEachTemplate,
  hasTemplateTrait,
  inRange,
  keysToNewline,
  printedContainer,
  quote,
  supplyOf,
  type Fix,
  type Print,
  type PrintedContainer,
  type Python,
  type RuleContext,
  type TemplateReading,
} from '@salt-lint/core';
import { subjectOf, pipe } from './expressions.ts';
import { PRINTED_CONTAINERS, python3Severity, runBy, saltOn } from './interpreters.ts';

const BECAUSE: Readonly<Record<PrintedContainer['evidence'], string>> = {
  certain: 'is',
  maybe: 'can be',
  'other-uses': 'is used elsewhere as',
  argument: 'feeds an argument that takes',
  'receiving-template': 'seems, from the template that gets it, to be',
};

const CONSEQUENCES = {
  prefix: "reads each string in it as u'...', with the prefix and the quotes, and reports nothing",
  comma: 'splits a string in it at its comma',
  newline: 'reads a line break in one of its strings as a backslash and an n',
};

type Damage = keyof typeof CONSEQUENCES;

export default defineRule({
  id: 'template/printed-container',
  summary: 'A list or a mapping is printed into YAML, which does not read it back as it was',
  severity: 'error',
  ...forEachTemplate((template, context) => {
    const reported = new Set<Print['expression']>();
    for (const python of [2, 3] as const) {
      const reading = runBy(python, template, context);
      for (const print of reading?.prints() ?? []) {
        if (python === 3 && reported.has(print.expression)) continue;
        if (reading && check(print, python, reading, context)) reported.add(print.expression);
      }
    }
  }),
});

function check(print: Print, python: Python, template: TemplateReading, context: RuleContext): boolean {
  const { expression, placement, file, shape } = print;
  // On Python 3 only a string that we can see does harm.
  if (python === 3 && !shape.list && !shape.mapping) return false;
  const container = placement?.position === 'value' ? printedContainer(print, template) : undefined;
  const damage = container && damageTo(container, python, context);
  if (!container || !damage || (python === 3 && shape.view)) return false;
  const { evidence, noun, contents } = container;
  const isCertain =
    evidence === 'certain' &&
    (damage !== 'prefix' || contents.has('unicode')) &&
    (damage !== 'newline' || !feedsTemplate(print)) &&
    template.reachOfPrint(print) === 'yes' &&
    template.template?.isPresumed !== true;
  const onPython2 = isCertain && !context.target.pythons.includes(3) ? 'error' : 'warning';
  const filter =
    inRange(context.target.version, supplyOf('filter', 'tojson')?.salt ?? '*') && !contents.has('astral')
      ? 'tojson'
      : 'json';
  const keys = damage === 'newline' ? keysToNewline(shape) : [];
  context.report({
    span: file.source.span(expression.start, expression.end),
    severity: python === 2 ? onPython2 : python3Severity(isCertain, context),
    variety: damage,
    message: `${subjectOf(expression)} ${BECAUSE[evidence]} a ${noun} and is printed as it is, so ${saltOn(python, context)} ${CONSEQUENCES[damage]}${keys.length > 0 ? `, under ${quote(keys.join(':'))}` : ''}`,
    help:
      filter === 'tojson'
        ? 'add | tojson, or | json if the tree must also run on releases before 2018.3.3'
        : 'add | json, which works here where tojson may not',
    topic: PRINTED_CONTAINERS,
    fix: fixFor(print, container, filter),
  });
  return true;
}

/** A template may never read the damaged string, or may mend it. */
function feedsTemplate({ placement }: Print): boolean {
  for (let key = placement?.key; key; key = key.parent) {
    if (key.name === 'context' || key.name === 'defaults') return true;
  }
  return false;
}

function damageTo({ contents }: PrintedContainer, python: Python, { target }: RuleContext): Damage | undefined {
  if (python === 2 && hasTemplateTrait(target.version, 'keepsUnicodePrefix')) {
    if (contents.has('unicode') || contents.has('unknown')) return 'prefix';
  }
  // The prefix makes a string unquoted to YAML, and older releases undo that only after parsing.
  if (python === 2 && contents.has('unicode') && hasTemplateTrait(target.version, 'holdsUnicode')) {
    return contents.has('comma') ? 'comma' : undefined;
  }
  return python === 3 && contents.has('newline') ? 'newline' : undefined;
}

function fixFor(
  { expression, subject, shape, macro }: Print,
  container: PrintedContainer,
  filter: string,
): Fix | undefined {
  const { evidence, contents } = container;
  const filters = shape.view ? `list | ${filter}` : filter;
  const unsafe =
    (['none', 'number-key', 'tuple', 'view'] as const).some((content) => contents.has(content)) ||
    // Another caller may pass text, and a scalar would be quoted.
    macro !== undefined ||
    [shape.text, shape.none, shape.number].some(Boolean) ||
    !['certain', 'maybe'].includes(evidence);
  if (subject === expression) return { edits: pipe(expression, filters), unsafe };
  if (expression.kind !== 'filter' || expression.operand !== subject) return undefined;
  const { name } = expression.filter;
  const isLayout = name.name === 'indent';
  const edit = isLayout
    ? { start: name.start, end: name.start, text: `${filters} | ` }
    : { start: name.start, end: expression.end, text: filters };
  return { edits: [edit], unsafe };
}
