import { defineRule, grainChange, inRange, parseRange, quote, readTemplate } from '@salt-lint/core';
import { grainReads } from './expressions.ts';

export default defineRule({
  id: 'template/changed-grain',
  summary: 'A template reads a grain whose value changes with the upgrade',
  severity: 'warning',
  templateUpgrade({ template: subject, from }, { report, target }) {
    const template = readTemplate(subject, target);
    const noted = new Set<string>();
    for (const { read, grain } of grainReads(template)) {
      const changed = grainChange(grain);
      if (!changed || noted.has(grain)) continue;
      if (inRange(from.version, changed.releases) || !inRange(target.version, changed.releases)) continue;
      noted.add(grain);
      report({
        span: template.span(read),
        message: `From Salt ${parseRange(changed.releases)[0]?.from ?? target.label} the ${quote(grain)} grain ${changed.change}`,
        help: 'compare its value on one upgraded minion first',
        topic: 'Grains whose values change',
        link: changed.link,
      });
    }
  },
});
