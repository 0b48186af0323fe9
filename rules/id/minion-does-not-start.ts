import { defineRule, ID_SETTINGS, isAscii, readsSetting, whyFatal, type Forecast } from '@salt-lint/core';
import { hasFixedId, onIdSettings } from './settings.ts';
import { aboutHost, REWRITE_CACHE } from './wording.ts';

const HELP = {
  append_domain: 'give it a domain, or remove it',
  minion_id_remove_domain: 'write True, or the domain to remove',
  id_function: 'write it as module.function',
};

export default defineRule({
  id: 'id/minion-does-not-start',
  summary: 'The minion crashes while it works out its ID',
  severity: 'error',
  fleet(fleet, { report }) {
    for (const forecast of fleet.forecasts) {
      const { host, after, rebuilt, to } = forecast;
      const failing = after.status === 'crashes' ? after : rebuilt.status === 'crashes' ? rebuilt : undefined;
      if (!failing) continue;
      const when = failing === after ? '' : ' if its cache is lost';
      report(
        aboutHost(host, {
          does: `does not start on Salt ${to.label}${when}: ${failing.reason}`,
          heading: `The minion does not start${when}: ${failing.reason}`,
          detail: failing === after && recovers(forecast) ? 'the next start succeeds' : '',
          severity: failing === after ? 'error' : 'warning',
          help:
            fleet.cacheFaults().get(forecast) === 'not-utf-8' && failing === after
              ? REWRITE_CACHE
              : 'correct that, or choose another release; --host shows the step that fails',
        }),
      );
    }
  },
  ...onIdSettings((settings, { report, salt }) => {
    const { entries, release } = settings;
    const id = entries.id?.value;
    if (id?.kind === 'string' && !isAscii(id.text) && release.nonAsciiId !== 'works') {
      const fate = release.nonAsciiId === 'crashes' ? 'crashes on' : 'drops the whole file over';
      report({
        span: id.span,
        message: `${salt} ${fate} an id that is not ASCII`,
        help: 'use ASCII, or 2015.8.8 or later',
      });
    }
    for (const name of ID_SETTINGS) {
      const entry = entries[name];
      const fault = entry && readsSetting(release, name) ? whyFatal(name, entry.value) : undefined;
      const always = name === 'append_domain';
      if (!entry || fault === undefined || (!always && hasFixedId(settings))) continue;
      report({
        span: entry.key.span,
        message: `${fault}, so the minion crashes ${always ? 'on every start' : 'whenever it has no cached ID'}`,
        help: HELP[name as keyof typeof HELP],
      });
    }
  }),
});

function recovers({ restarted }: Forecast): boolean {
  return restarted.status === 'decided';
}
