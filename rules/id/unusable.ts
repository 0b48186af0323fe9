import { defineRule, isPlaceholderId, MAX_ID_LENGTH, quoteId, type Severity } from '@salt-lint/core';
import { hasFixedId, onIdSettings } from './settings.ts';
import { aboutHost } from './wording.ts';

export default defineRule({
  id: 'id/unusable',
  summary: 'An ID is a placeholder, or no name that a key can have',
  severity: 'error',
  fleet(fleet, { report }) {
    for (const forecast of fleet.forecasts) {
      const { id, reason, source } = forecast.after;
      const fault = id === null ? undefined : faultOf(id);
      if (
        id === null ||
        !fault ||
        (source === 'cache' && (fleet.cacheFaults().get(forecast) ?? 'foreign') !== 'foreign')
      ) {
        continue;
      }
      report(
        aboutHost(forecast.host, {
          does: `gets the ID ${quoteId(id)} (${reason}), which ${fault.what}`,
          heading: `The ID ${fault.what}`,
          detail: `${quoteId(id)} (${reason})`,
          severity: fault.severity,
          help: 'give the host a name, or set id',
        }),
      );
    }
  },
  ...onIdSettings((settings, { report }) => {
    const value = settings.entries.id?.value;
    if (value?.kind !== 'string' || !hasFixedId(settings) || value.text.startsWith('sdb://')) return;
    const fault = faultOf(value.text);
    // Whoever writes `localhost` or `<your id>` means it, or means to fill it in.
    if (fault?.severity !== 'error' || /[<$%@]/.test(value.text)) return;
    report({ span: value.span, message: `The ID ${quoteId(value.text)} ${fault.what}`, help: 'use a plain name' });
  }),
});

function faultOf(id: string): { what: string; severity: Severity } | undefined {
  if (id === '') return { what: 'is empty, and no key can have that name', severity: 'error' };
  if (/[/\\\0]/.test(id) || id.length > MAX_ID_LENGTH) {
    return { what: 'cannot be the name of a key file, so the master refuses it', severity: 'error' };
  }
  if (isPlaceholderId(id)) return { what: 'is a placeholder that any other host may get too', severity: 'warning' };
  return /[\s,]/.test(id)
    ? { what: 'holds a blank or a comma, at which targets are split', severity: 'warning' }
    : undefined;
}
