import { daemonRegressions, defineRule, isTruthy, quote } from '@salt-lint/core';

export default defineRule({
  id: 'config/known-regression',
  summary: "A master's or minion's option meets a known defect of the release",
  severity: 'warning',
  daemon({ daemon, settings }, { report, salt, target }) {
    for (const { option, message, fixedIn, source } of daemonRegressions(daemon, target.version)) {
      const entry = settings.entries.get(option);
      if (!entry || isTruthy(entry.value) === false) continue;
      report({
        span: entry.key.span,
        message: `With ${quote(option)} set, ${salt} ${message}`,
        help: fixedIn === undefined ? undefined : `use ${fixedIn} or later`,
        topic: `known defects of ${target.version}`,
        link: source,
      });
    }
  },
});
