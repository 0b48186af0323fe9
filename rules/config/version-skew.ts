import { defineRule, skewBetween, valueOf } from '@salt-lint/core';

export default defineRule({
  id: 'config/version-skew',
  summary: 'During an upgrade, masters and minions on different releases cannot work together',
  severity: 'warning',
  daemonUpgrade({ daemon, settings, isMasterless, isWhole, place, from }, { report, salt, target }) {
    if (isMasterless) return;
    for (const skew of skewBetween(from.version, target.version)) {
      if (skew.daemon !== daemon) continue;
      const { id, onlyWith, liftedBy, severity, message, help, source } = skew;
      const setting = liftedBy && valueOf(settings, liftedBy.option);
      if (liftedBy && setting && !(setting.kind === 'integer' && setting.value >= liftedBy.below)) continue;
      const sign = onlyWith === undefined ? undefined : settings.entries.get(onlyWith);
      const lacksSign = onlyWith !== undefined && !sign;
      if (lacksSign && isWhole) continue;
      report({
        span: setting?.span ?? sign?.key.span ?? place,
        variety: id,
        severity: lacksSign ? 'info' : severity,
        message: `A ${daemon} on ${salt} ${message}`,
        help,
        topic: 'masters and minions on different releases',
        link: source,
      });
    }
  },
});
