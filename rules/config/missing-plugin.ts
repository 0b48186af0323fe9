import { defineRule, quote, type ModuleKind } from '@salt-lint/core';
import { wordUnsupplied } from '../python/wording.ts';

const CONSEQUENCES: Partial<Record<ModuleKind, string>> = {
  pillar: 'minions get their pillar without its data',
  returners: 'nothing is stored there',
  engines: 'it is never started',
  beacons: 'it never fires',
  fileserver: 'its files are not served',
  auth: 'nobody can log in through it',
  sdb: 'no sdb:// value comes from this profile',
  modules: 'the call fails each time',
  runners: 'the call fails each time',
};

export default defineRule({
  id: 'config/missing-plugin',
  summary: "A master's or minion's option names a module that the release lacks",
  severity: 'error',
  daemon(daemon, { report, salt }) {
    const reported = new Set<string>();
    for (const { span, kind, option, unsupplied, mayBeElsewhere } of daemon.unsuppliedPlugins()) {
      const variety = `${option} ${kind} ${unsupplied.module} ${unsupplied.missingFunction ?? ''}`;
      if (reported.has(variety)) continue;
      reported.add(variety);
      const wording = wordUnsupplied(unsupplied, salt);
      const unless = mayBeElsewhere ? ', unless the configured module folders hold it' : '';
      report({
        ...wording,
        span,
        variety: unsupplied.module,
        severity: mayBeElsewhere ? 'warning' : wording.severity,
        message: `${wording.message}; ${quote(option)} names it, so ${CONSEQUENCES[kind] ?? 'that setting cannot work'}${unless}`,
      });
    }
  },
});
