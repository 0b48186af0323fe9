import { defineRule, groupBy, quote } from '@salt-lint/core';

export default defineRule({
  id: 'map/duplicate-host',
  summary: 'A map lists one host twice',
  severity: 'error',
  cloud(config, { report, where }) {
    for (const map of config.maps()) {
      for (const [name, [first, ...later]] of groupBy(map.hosts, (host) => (host.computed ? undefined : host.name))) {
        for (const host of later) {
          const isLoop = host.nameSpan.start === first.nameSpan.start;
          const isHarmless = !isLoop && host.section === first.section && first.own.entries.size === 0;
          report({
            span: host.nameSpan,
            severity: isHarmless || map.guessed ? 'warning' : 'error',
            message: `Host ${quote(name)} is ${isLoop ? 'listed in each round of a loop' : `already listed at ${where(first.nameSpan)}`}; Salt creates it once, silently from the last entry`,
            help: isLoop ? 'make the name differ in each round' : 'rename or remove one of them',
          });
        }
      }
    }
  },
});
