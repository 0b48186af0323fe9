import {
  defineRule,
  forEachTemplate,
  grainLoss,
  hasTemplateTrait,
  inRange,
  quote,
  templateTraitLink,
  treeSets,
  type Expression,
  type Fix,
  type TemplateReading,
} from '@salt-lint/core';
import { grainReads, isGrain } from './expressions.ts';

export default defineRule({
  id: 'template/missing-grain',
  summary: 'A template reads a grain that this release no longer collects',
  severity: 'warning',
  ...forEachTemplate((template, { report, salt, target }) => {
    const reads = grainReads(template);
    for (const { read, grain } of reads) {
      const span = template.span(read);
      if (grain === 'fqdns' && hasTemplateTrait(target.version, 'fqdnsOffByDefault')) {
        if (template.tree && treeSets(template.tree, 'enable_fqdns_grains')) continue;
        report({
          span,
          message: `${salt} leaves the fqdns grain empty unless the minion turns on enable_fqdns_grains`,
          help: "set enable_fqdns_grains: true in the minion's configuration, or call network.fqdns",
          topic: 'The fqdns grain is off',
          link: templateTraitLink('fqdnsOffByDefault'),
        });
      }
      const loss = grainLoss(grain);
      if (!loss || !inRange(target.version, loss.releases)) continue;
      const { replacement, extension } = loss;
      // A template that reads both names is ready for either.
      if (reads.some((other) => other.grain === replacement)) continue;
      report({
        span,
        message: `${salt} has no ${quote(grain)} grain of its own`,
        help:
          replacement === undefined
            ? `supply it from ${extension ?? 'an extension'} or from _grains`
            : `read ${quote(replacement)}`,
        topic: 'Grains that were removed',
        extension,
        fix: replacement === undefined ? undefined : renamed(read, grain, replacement, template),
      });
    }
  }, isGrain),
});

/** Unsafe, since the older release may not have the new name. */
function renamed(read: Expression, grain: string, replacement: string, template: TemplateReading): Fix | undefined {
  const start = read.start + template.textOf(read).indexOf(grain);
  return start < read.start
    ? undefined
    : { edits: [{ start, end: start + grain.length, text: replacement }], unsafe: true };
}
