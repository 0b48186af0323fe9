import {
  defineRule,
  forEachTemplate,
  hasTemplateTrait,
  holdsList,
  printedContainer,
  templateTraitLink,
} from '@salt-lint/core';
import { nameOf, pipe } from './expressions.ts';

export default defineRule({
  id: 'template/masked-pillar',
  summary: 'A list from the pillar variable is printed, and this release writes asterisks for it',
  severity: 'error',
  ...forEachTemplate(
    (template, { report, salt, target }) => {
      // Pillar is wrapped only once it has been compiled.
      if (!hasTemplateTrait(target.version, 'masksPrintedPillar') || template.template?.kind === 'pillar') return;
      for (const print of template.prints()) {
        const { expression, subject, shape, placement, file, macro } = print;
        const container = shape.inPillar && !shape.view ? printedContainer(print, template) : undefined;
        if (!container) continue;
        const isCertain =
          container.evidence === 'certain' && holdsList(shape) && template.reachOfPrint(print) === 'yes';
        const isValue = placement?.position === 'value';
        report({
          span: file.source.span(expression.start, expression.end),
          severity: isCertain ? 'error' : 'warning',
          message: `${salt} masks the lists in pillar when they are printed, so ${nameOf(expression)} ${isCertain ? 'comes' : 'may come'} out with asterisks for values`,
          help: 'use 3008.1 or later, or add | tojson',
          topic: 'Pillar masking',
          link: templateTraitLink('masksPrintedPillar'),
          fix:
            subject === expression
              ? {
                  edits: pipe(expression, 'tojson'),
                  unsafe:
                    !isCertain ||
                    !isValue ||
                    macro !== undefined ||
                    container.contents.has('none') ||
                    container.contents.has('number-key'),
                }
              : undefined,
        });
      }
    },
    ({ shape }) => shape.inPillar === true,
  ),
});
