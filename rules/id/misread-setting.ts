import { configuredIds, defineRule, isScalar, readsSetting, type IdSettings, type RuleContext } from '@salt-lint/core';
import { hasFixedId, onIdSettings } from './settings.ts';
import { anyOf } from './wording.ts';

const SWITCHES = ['minion_id_caching', 'minion_id_lowercase', 'minion_id_remove_domain'] as const;
/** The numbers that `cloud/value-changes-type` reports in salt-cloud's files. */
const REPORTED_IN_CLOUD = /^0\d|:|^[1-9]\d*\.\d+0$/;

export default defineRule({
  id: 'id/misread-setting',
  summary: 'Salt reads an ID setting as something other than what it says',
  severity: 'error',
  ...onIdSettings((settings, context) => {
    checkId(settings, context);
    // The switches apply only to a guessed ID.
    if (!hasFixedId(settings)) checkSwitches(settings, context);
    const domain = settings.entries.append_domain?.value;
    if (domain?.kind === 'string' && domain.value.startsWith('.')) {
      context.report({
        span: domain.span,
        severity: 'warning',
        message:
          'append_domain starts with a dot and Salt adds another, so an ID that lacks the domain gets two in a row',
        help: 'remove the dot',
      });
    }
  }),
});

function checkId({ entries: { id }, release, block }: IdSettings, { report, salt }: RuleContext): void {
  if (!id || id.value.kind === 'unknown' || id.value.kind === 'string') return;
  const { key, value } = id;
  if (!isScalar(value)) {
    report({
      span: key.span,
      message: `id is a ${value.kind}, and ${salt} takes its printed form for the ID`,
      help: 'write one name',
    });
    return;
  }
  const ids = configuredIds(value, release.pythons);
  const { unquoted: written = '' } = value;
  if (ids.every((each) => each === written) || (block && REPORTED_IN_CLOUD.test(written))) return;
  report({
    span: written === '' ? key.span : value.span,
    severity: ids.includes(written) ? 'warning' : 'error',
    message: `${salt} reads ${written === '' ? 'an id with no value' : `id: ${written}`} as the ID ${anyOf(ids)}`,
    help:
      value.kind === 'null'
        ? 'give it a value or, to have the ID guessed, remove the line'
        : `put it in quotes; on a minion that is already known as ${anyOf(ids)}, that changes the ID`,
  });
}

function checkSwitches({ entries, release }: IdSettings, { report }: RuleContext): void {
  for (const name of SWITCHES) {
    const value = entries[name]?.value;
    if (value?.kind !== 'string' || !readsSetting(release, name)) continue;
    const isDomain = name === 'minion_id_remove_domain';
    if (!(isDomain ? /^(?:true|yes|on)$/i : /^(?:false|no|off|none|0)$/i).test(value.value)) continue;
    report({
      span: value.span,
      message: `${name} is the text "${value.value}", which ${isDomain ? 'Salt takes for the domain to remove' : 'counts as true'}`,
      help: `write ${isDomain ? 'True' : 'False'}, with no quotes`,
    });
  }
}
