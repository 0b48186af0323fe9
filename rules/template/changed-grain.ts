import {
  defineRule,
  forEachTemplate,
  grainChange,
  inRange,
  parseRange,
  quote,
  remember,
  type RuleContext,
} from '@salt-lint/core';
import { grainReads } from './expressions.ts';

const notedByRun = new WeakMap<RuleContext, Set<string>>();

export default defineRule({
  id: 'template/changed-grain',
  summary: 'A template reads a grain whose value differs from that of earlier releases',
  severity: 'info',
  ...forEachTemplate((template, context) => {
    const { report, target } = context;
    // Trees read these by the dozen, so one note for each grain is enough.
    const noted = remember(notedByRun, context, () => new Set<string>());
    for (const { read, grain } of grainReads(template)) {
      const changed = grainChange(grain);
      if (!changed || noted.has(grain) || !inRange(target.version, changed.releases)) continue;
      noted.add(grain);
      report({
        span: template.span(read),
        message: `From Salt ${parseRange(changed.releases)[0]?.from ?? target.label} the ${quote(grain)} grain ${changed.change}`,
        help: 'when coming from an earlier release, compare its value on one upgraded minion first',
        topic: 'Grains whose values changed',
        link: changed.link,
      });
    }
  }),
});
