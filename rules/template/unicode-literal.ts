import { defineRule, forEachTemplate, hasTemplateTrait } from '@salt-lint/core';

export default defineRule({
  id: 'template/unicode-literal',
  summary: "A YAML scalar is written u'...', and Salt keeps the prefix and the quotes",
  severity: 'error',
  ...forEachTemplate((template, { report, salt, target }) => {
    if (!template.template || hasTemplateTrait(target.version, 'stripsUnicodePrefix')) return;
    for (const { start, end, isIntricate } of template.unicodeLiterals()) {
      report({
        span: template.span({ start, end }),
        message: `${salt} reads a scalar written u'...' with the u and the quotes as a part of the string`,
        help: 'remove the u',
        topic: "Scalars written u'...'",
        fix: { edits: [{ start, end, text: '' }], unsafe: isIntricate },
      });
    }
  }),
});
