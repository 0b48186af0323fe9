import { defineRule, forEachTemplate, nameIn, quote, replacedGrainValue } from '@salt-lint/core';
import { comparisons, grainOf, isGrain } from './expressions.ts';

export default defineRule({
  id: 'template/replaced-grain-value',
  summary: 'A grain is compared with a value that it no longer takes',
  severity: 'warning',
  ...forEachTemplate((template, { report, salt, target }) => {
    for (const { left, right } of comparisons(template)) {
      const [read, against] = grainOf(left, template) === undefined ? [right, left] : [left, right];
      const grain = grainOf(read, template);
      if (grain === undefined) continue;
      const shape = template.shapeOf(against);
      const values = (shape.list?.items ?? [shape]).flatMap((each) => nameIn(each) ?? []);
      for (const value of values) {
        const replacement = replacedGrainValue(target.version, grain, value);
        if (replacement === undefined || values.includes(replacement)) continue;
        report({
          span: template.span(read),
          message: `In ${salt} the ${grain} grain is ${quote(replacement)} where it was ${quote(value)}, so this never matches it`,
          help: 'test the os grain, which names the distribution on every release',
          topic: 'Grains whose values changed',
        });
      }
    }
  }, isGrain),
});
