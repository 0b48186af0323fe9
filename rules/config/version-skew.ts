import { defineRule, skewBetween, valueOf } from '@salt-lint/core';

export default defineRule({
  id: 'config/version-skew',
  summary: 'During an upgrade, masters and minions on different releases cannot work together',
  severity: 'warning',
  daemonUpgrade({ daemon, settings, isMasterless, place, from }, { report, salt, target }) {
    if (isMasterless) return;
    for (const skew of skewBetween(from.version, target.version)) {
      if (skew.daemon !== daemon) continue;
      const { id, liftedBy, severity, message, help, source } = skew;
      const setting = liftedBy && valueOf(settings, liftedBy.option);
      if (liftedBy && setting && !(setting.kind === 'integer' && setting.value >= liftedBy.below)) continue;
      report({
        span: setting?.span ?? place,
        variety: id,
        severity,
        message: `A ${daemon} on ${salt} ${message}`,
        help,
        topic: 'masters and minions on different releases',
        link: source,
      });
    }
  },
});
