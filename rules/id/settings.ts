import { idSettingsInCloud, type IdSettings, type Rule, type RuleContext } from '@salt-lint/core';

/** The methods of a rule that checks ID settings alike in a minion's files and in salt-cloud's `minion` blocks. */
export function onIdSettings(
  check: (settings: IdSettings, context: RuleContext) => void,
): Pick<Rule, 'idSettings' | 'cloud'> {
  return {
    idSettings: check,
    cloud(config, context) {
      for (const settings of idSettingsInCloud(config)) check(settings, context);
    },
  };
}

/** Whether `id` keeps the minion from guessing. salt-cloud sets it for every VM. */
export function hasFixedId({ entries: { id }, release, block }: IdSettings): boolean {
  if (!id) return block !== undefined;
  return id.value.kind !== 'unknown' && !(id.value.kind === 'string' && id.value.text === '' && release.emptyIdIsUnset);
}
