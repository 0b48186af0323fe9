import { defineRule, forEachTemplate, hasTemplateTrait, printedContainer } from '@salt-lint/core';
import { nameOf } from './expressions.ts';
import { runBy, saltOn } from './interpreters.ts';

export default defineRule({
  id: 'template/container-in-text',
  summary: "A list or a mapping is printed into text, which then depends on Python's version",
  severity: 'info',
  ...forEachTemplate((template, context) => {
    const reading = runBy(2, template, context);
    if (!reading || !hasTemplateTrait(context.target.version, 'holdsUnicode')) return;
    for (const print of reading.prints()) {
      const { expression, placement, file, macro } = print;
      const container =
        placement?.position === 'value' || macro === 'uncalled' ? undefined : printedContainer(print, reading);
      if (container?.evidence !== 'certain' || !container.contents.has('unicode')) continue;
      context.report({
        span: file.source.span(expression.start, expression.end),
        message: `${nameOf(expression)} is a ${container.noun} inside text, where ${saltOn(2, context)} writes each string as u'...'; Python 3 leaves the u out`,
        help: 'choose the notation with a filter, such as json or join',
        topic: 'Lists and mappings printed into text',
      });
    }
  }),
});
