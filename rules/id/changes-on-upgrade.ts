import { configuredIds, defineRule, isOn, readsSetting, type IdSettings, type RuleContext } from '@salt-lint/core';
import { hasFixedId } from './settings.ts';
import { aboutHost, anyOf } from './wording.ts';

const HELP = 'before the upgrade, pin the present ID (--plan pin) or accept the key under the new one (--plan migrate)';
const GUESS_SETTINGS = ['id_function', 'minion_id_lowercase', 'minion_id_remove_domain'] as const;

export default defineRule({
  id: 'id/changes-on-upgrade',
  summary: 'A minion comes back from an upgrade under another ID',
  severity: 'error',
  fleet(fleet, { report }) {
    for (const { forecast, move } of fleet.moves()) {
      if (move.occasion !== 'upgrade') continue;
      const [from, to] = [anyOf(move.from), anyOf(move.to)];
      const changes = move.isCertain ? 'changes' : 'may change';
      report(
        aboutHost(forecast.host, {
          does: `${changes} its ID from ${from} to ${to} on Salt ${forecast.to.label}, where it comes ${move.reason}`,
          heading: `The upgrade ${changes} the ID: it then comes ${move.reason}`,
          detail: `${from} -> ${to}`,
          severity: move.isCertain ? 'error' : 'warning',
          help: HELP,
        }),
      );
    }
  },
  idSettingsUpgrade({ before, after }, context) {
    compareIds(before, after, context);
    if (hasFixedId(after)) return;
    for (const name of GUESS_SETTINGS) {
      const entry = after.entries[name];
      const isRead = readsSetting(after.release, name);
      if (!entry || !isOn(entry.value) || isRead === readsSetting(before.release, name)) continue;
      context.report({
        span: entry.key.span,
        severity: 'warning',
        message: `${context.salt} ${isRead ? 'starts' : 'ceases'} to obey ${name}, so the ID may change once the minion_id cache is lost`,
        help: 'set id, or see which hosts change with `salt-lint ids`',
      });
    }
  },
});

function compareIds(before: IdSettings, after: IdSettings, { report, salt }: RuleContext): void {
  const [earlier, later] = [before.entries.id?.value, after.entries.id?.value];
  if (!earlier || !later) return;
  if (hasFixedId(before) !== hasFixedId(after)) {
    const message = `${salt} takes an empty id for ${hasFixedId(after) ? 'the ID itself' : 'no id, and guesses one'}, unlike ${before.release.label}`;
    report({ span: later.span, message, help: 'give id a value, or remove it' });
    return;
  }
  const [from, to] = [configuredIds(earlier, before.release.pythons), configuredIds(later, after.release.pythons)];
  if (from.join() === to.join()) return;
  report({
    span: later.span,
    severity: from.some((id) => to.includes(id)) ? 'warning' : 'error',
    message: `${salt} reads this id as ${anyOf(to)}, where ${before.release.label} reads ${anyOf(from)}, so the minion's key no longer fits`,
    help: `to keep the present ID, write id: ${anyOf(from.slice(0, 1))}`,
  });
}
