import {
  defineRule,
  firstReleaseReading,
  ID_SETTINGS,
  isOn,
  minionOptionNames,
  nearestName,
  readsSetting,
  stringOf,
  type IdSettingName,
  type IdSettings,
  type RuleContext,
} from '@salt-lint/core';
import { didYouMean } from '../wording.ts';
import { hasFixedId, onIdSettings } from './settings.ts';

export default defineRule({
  id: 'id/ignored-setting',
  summary: 'A setting that should shape the minion ID has no effect',
  severity: 'warning',
  ...onIdSettings((settings, context) => {
    for (const name of ID_SETTINGS) checkEffect(name, settings, context);
    for (const { earlier, later } of settings.overridden) {
      context.report({
        span: earlier.key.span,
        message: `This ${earlier.name} has no effect: the one at ${context.where(later.key.span)} is read later`,
        help: 'keep one of the two',
        affects: [later.key.span],
      });
    }
    // In salt-cloud's files, another rule looks for slips among all of the minion's options.
    if (!settings.block) checkSpelling(settings, context);
  }),
});

function checkEffect(name: IdSettingName, settings: IdSettings, { report, salt }: RuleContext): void {
  const entry = settings.entries[name];
  const isDefault = entry && isOn(entry.value) === (name === 'minion_id_caching');
  if (!entry || entry.value.kind === 'unknown' || isDefault) return;
  if (!readsSetting(settings.release, name)) {
    report({
      span: entry.key.span,
      variety: 'release',
      message: `${salt} silently ignores ${name}, which arrived in ${firstReleaseReading(name) ?? 'a later release'}`,
      help: 'set id instead',
    });
  } else if (hasFixedId(settings) && wouldChange(name, stringOf(settings.entries.id?.value), stringOf(entry.value))) {
    const why = settings.entries.id ? 'id is set' : "salt-cloud sets id to the VM's name";
    report({
      span: entry.key.span,
      message: `${name} has no effect: it applies only to a guessed ID, and ${why}`,
      help: `remove it, and write ${settings.entries.id ? 'id' : "the VM's name"} as the ID should be`,
    });
  }
}

/** A setting that the fixed ID already satisfies misleads nobody. */
function wouldChange(name: IdSettingName, id: string | undefined, value: string | undefined): boolean {
  if (name === 'minion_id_lowercase') return id?.toLowerCase() !== id || id === undefined;
  if (name !== 'minion_id_remove_domain') return name === 'id_function';
  return (
    id === undefined || (value === undefined ? id.includes('.') : id.toLowerCase().endsWith(`.${value.toLowerCase()}`))
  );
}

function checkSpelling({ all, entries }: IdSettings, { report }: RuleContext): void {
  for (const { name, key } of all.entries.values()) {
    const meant = name === 'minion_id' ? 'id' : nearestName(name, ID_SETTINGS);
    if (meant === undefined || entries[meant as IdSettingName] || minionOptionNames().has(name)) continue;
    report({
      span: key.span,
      message: `${name} is not a setting, so it has no effect on the ID`,
      help: didYouMean(meant),
    });
  }
}
