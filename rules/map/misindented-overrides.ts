import { defineRule, named, quote, quoteSome } from '@salt-lint/core';

export default defineRule({
  id: 'map/misindented-overrides',
  summary: "A host's overrides are indented level with its name",
  severity: 'error',
  cloud(config, { report }) {
    for (const problem of config.maps().flatMap(({ problems }) => problems)) {
      if (problem.kind !== 'misindented') continue;
      const { host, strays } = problem;
      const names = strays.map(({ name }) => name);
      const emptiesMap = strays.some(({ value }) => !['mapping', 'null', 'boolean', 'unknown'].includes(value.kind));
      report({
        span: strays[0]?.key.span ?? host.key.span,
        message: emptiesMap
          ? `Salt reads ${quoteSome(names)} as ${names.length === 1 ? 'another host, not as an override' : 'more hosts, not as overrides'} of ${quote(host.name)}, and then takes the whole map as empty`
          : `Salt creates ${named('extra VM', names)}, instead of applying ${names.length === 1 ? 'this override' : 'these overrides'} to ${quote(host.name)}`,
        help: 'indent the overrides further than the name of the host',
      });
    }
  },
});
