import {
  defineRule,
  joinWords,
  quoteId,
  remember,
  type GrantChange,
  type Impact,
  type RuleContext,
} from '@salt-lint/core';
import { aboutHost, grantText, OCCASIONS } from './wording.ts';

export default defineRule({
  id: 'id/target-change',
  summary: 'Under its new ID a host loses or gains states, pillars or rights on the master',
  severity: 'error',
  fleet(fleet, context) {
    // Most hosts of a large fleet share one of a few impacts.
    const texts = new Map<Impact, string>();
    for (const consequence of fleet.consequences()) {
      const { forecast, move, from, to, impact } = consequence;
      // `id/gains-pillar` has said all that there is.
      if (impact.lost.length === 0 && isAllLeaked(impact, fleet.leaksOf(consequence))) continue;
      const effects = remember(texts, impact, () => impactText(impact, context));
      const isCertain = move.isCertain && move.occasion !== 'rebuild' && impact.lost.some((change) => change.isCertain);
      const when = OCCASIONS[move.occasion];
      context.report(
        aboutHost(forecast.host, {
          does: `matches other targets ${when}, as ${quoteId(to)} instead of ${quoteId(from)}: it ${effects}`,
          heading: `Other targets match ${when}`,
          detail: `as ${quoteId(to)} it ${effects}`,
          severity: isCertain ? 'error' : 'warning',
          variety: `${move.occasion} ${from} ${to}`,
          help: 'pin the present ID, or make the targets match both IDs first',
        }),
      );
    }
  },
});

function isAllLeaked({ gained }: Impact, leaks: readonly GrantChange[]): boolean {
  return leaks.length === gained.length && new Set(leaks.map(({ isCertain }) => isCertain)).size === 1;
}

function impactText({ lost, gained }: Impact, context: RuleContext): string {
  const clause = (verb: string, changes: readonly GrantChange[], isCertain: boolean): string[] => {
    const texts = changes
      .filter((change) => change.isCertain === isCertain)
      .map((change) => grantText(change, context));
    return texts.length === 0 ? [] : [`${verb} ${joinWords(texts)}`];
  };
  return [
    ...clause('loses', lost, true),
    ...clause('gains', gained, true),
    ...clause('may lose', lost, false),
    ...clause('may gain', gained, false),
  ].join('; ');
}
