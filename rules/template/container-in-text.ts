import {
  defineRule,
  forEachTemplate,
  hasTemplateTrait,
  printedContainer,
  readTemplate,
  type Span,
  type Target,
  type TemplateReading,
} from '@salt-lint/core';
import { subjectOf } from './expressions.ts';
import { saltOn } from './interpreters.ts';

const advice = {
  help: 'choose the notation with a filter, such as json or join',
  topic: 'Lists and mappings printed into text',
};

export default defineRule({
  id: 'template/container-in-text',
  summary: "A list or a mapping is printed into text, which then depends on Python's version",
  severity: 'info',
  ...forEachTemplate((template, context) => {
    if (!printsPrefix(context.target)) return;
    for (const { span, what } of containersInText(template)) {
      context.report({
        span,
        message: `${what}, where ${saltOn(2, context)} writes each string as u'...'; Python 3 leaves the u out`,
        ...advice,
      });
    }
  }),
  templateUpgrade({ template, from }, { report, target }) {
    if (!printsPrefix(from) || target.pythons.includes(2)) return;
    const move = from.pythons.includes(3) ? `if ${from.label} runs on Python 2` : 'with the move to Python 3';
    for (const { span, what } of containersInText(readTemplate(template, from))) {
      report({
        span,
        severity: 'warning',
        message: `${what}, which changes ${move}: each u'...' in it loses its u`,
        ...advice,
      });
    }
  },
});

function printsPrefix({ pythons, version }: Target): boolean {
  return pythons.includes(2) && hasTemplateTrait(version, 'holdsUnicode');
}

function* containersInText(template: TemplateReading): Generator<{ span: Span; what: string }> {
  const reading = template.on(2);
  for (const print of reading.prints()) {
    const { expression, placement, file, macro } = print;
    const container =
      placement?.position === 'value' || macro === 'uncalled' ? undefined : printedContainer(print, reading);
    if (container?.evidence !== 'certain' || !container.contents.has('unicode')) continue;
    const span = file.source.span(expression.start, expression.end);
    yield { span, what: `${subjectOf(expression)} is a ${container.noun} inside text` };
  }
}
