import { defineRule, goesBy, quoteId, type Forecast, type HostProblem } from '@salt-lint/core';
import { aboutHost, anyOf, PIN_IT } from './wording.ts';

export default defineRule({
  id: 'id/undecided',
  summary: 'The facts do not decide which ID a host gets',
  severity: 'warning',
  fleet({ forecasts }, { report }) {
    for (const forecast of forecasts) {
      if (forecast.host.fromGrains) {
        report(aboutGrains(forecast));
        continue;
      }
      const { host, before, after, rebuilt, moves } = forecast;
      const open = after.status === 'undecided' ? after : rebuilt.status === 'undecided' ? rebuilt : undefined;
      // A change that is reported already lists the candidates.
      if (!open || (open === rebuilt && moves.some(({ occasion }) => occasion === 'rebuild'))) continue;
      const when = open === after ? '' : ' if the cache is lost';
      const reason = (open.source === 'cache' ? before : open).reason.replace(/^from /, 'it comes from ');
      const candidates = anyOf(open.candidates);
      report(
        aboutHost(host, {
          does: `gets ${candidates === '' ? 'an ID that cannot be told' : candidates}${when}: ${reason}`,
          heading: `The facts do not decide the ID${when}: ${reason}`,
          detail: candidates,
          help: PIN_IT,
        }),
      );
    }
  },
});

function aboutGrains({ host, after }: Forecast): HostProblem {
  const help = 'collect its facts with `salt-lint probe`';
  const { currentId, hostname } = host;
  if (currentId === null || hostname === '' || goesBy(host, currentId)) {
    const heading = `Grains cannot predict the ID: ${after.reason.replace(/^grains/, 'they')}`;
    return aboutHost(host, { does: `cannot be predicted: ${after.reason}`, heading, detail: '', help });
  }
  const detail = `runs as ${quoteId(currentId)}, but is called ${quoteId(hostname)}`;
  return aboutHost(host, {
    does: `${detail}, so a setting or a cache that grains do not show pins its ID`,
    heading:
      "The ID is not the host's name, so something pins it; grains do not show whether that would survive a rebuild",
    detail,
    help,
  });
}
