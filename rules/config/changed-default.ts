import { defaultChanges, defineRule, differingDefaults, joinWords, quote } from '@salt-lint/core';

export default defineRule({
  id: 'config/changed-default',
  summary: 'An upgrade changes the default of an option that is not set',
  severity: 'warning',
  daemonUpgrade({ daemon, settings, place, from }, { report, salt, target }) {
    const known = defaultChanges(daemon, from.version, target.version);
    const isUnset = ({ option }: { readonly option: string }): boolean => !settings.entries.has(option);
    for (const { option, signs, message, help, source } of known.filter(isUnset)) {
      const sign = signs.flatMap((name) => settings.entries.get(name) ?? [])[0];
      report({
        span: sign?.key.span ?? place,
        variety: option,
        severity: sign ? 'warning' : 'info',
        message: `With ${quote(option)} not set, ${salt} ${message}`,
        help,
        topic: 'defaults that change',
        link: source,
      });
    }
    const others = differingDefaults(daemon, from.version, target.version)
      .filter((change) => isUnset(change) && !known.some(({ option }) => option === change.option))
      .map(({ option, before, after }) => `${option} from ${before} to ${after}`);
    if (others.length === 0) return;
    report({
      span: place,
      severity: 'info',
      message: `${salt} changes defaults that this ${daemon} relies on: ${joinWords(others)}`,
      help: 'set an option to keep its old value',
      topic: 'defaults that change',
    });
  },
});
