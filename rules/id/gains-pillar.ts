import { defineRule, joinWords, quoteId } from '@salt-lint/core';
import { aboutHost, grantText, OCCASIONS } from './wording.ts';

export default defineRule({
  id: 'id/gains-pillar',
  summary: "Under its new ID a host gets another host's pillar",
  severity: 'error',
  fleet(fleet, context) {
    for (const consequence of fleet.consequences()) {
      const { forecast, move, from, to } = consequence;
      const leaks = fleet.leaksOf(consequence);
      if (leaks.length === 0) continue;
      const certain = leaks.filter(({ isCertain }) => isCertain);
      const gets = certain.length > 0 && move.isCertain ? 'gets' : 'may get';
      const pillars = joinWords(
        (certain.length > 0 ? certain : leaks).map(
          (leak) => `${grantText(leak, context)} of host ${quoteId(leak.owner.name)}`,
        ),
      );
      const when = OCCASIONS[move.occasion];
      context.report(
        aboutHost(forecast.host, {
          does: `${gets} ${pillars} ${when}, when ${quoteId(from)} becomes ${quoteId(to)}`,
          heading: `The host ${gets} another's pillar ${when}`,
          detail: `as ${quoteId(to)} it ${gets} ${pillars}`,
          severity: gets === 'gets' ? 'error' : 'warning',
          variety: `${move.occasion} ${from} ${to}`,
          help: 'do not accept the new key: pin the present ID, or narrow the target first',
        }),
      );
    }
  },
});
