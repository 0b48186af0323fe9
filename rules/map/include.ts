import { defineRule } from '@salt-lint/core';

export default defineRule({
  id: 'map/include',
  summary: 'A map uses include, which does not work',
  severity: 'error',
  cloud(config, { report }) {
    for (const { include } of config.maps()) {
      if (!include) continue;
      report({
        span: include.key.span,
        message:
          "With include in a map, Salt takes the map's own keys for file names, so it comes out empty and nothing is created",
        help: 'copy the hosts into this map, or run each map by itself',
      });
    }
  },
});
