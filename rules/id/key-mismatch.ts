import { defineRule, deploys, quoteId, stringOf, valueOf, withDomain } from '@salt-lint/core';

export default defineRule({
  id: 'id/key-mismatch',
  summary: 'salt-cloud accepts a key under another ID than the minion takes',
  severity: 'error',
  cloud(config, { report }) {
    for (const machine of config.machines()) {
      const minion = valueOf(machine.settings, 'minion');
      const domain = valueOf(minion, 'append_domain');
      if (domain?.kind !== 'string' || deploys(machine) !== true || valueOf(machine.settings, 'use_fqdn')) continue;
      const setId = valueOf(minion, 'id') ?? machine.host?.vmName;
      const name = stringOf(setId);
      if (name === undefined && domain.value !== '') continue;
      // salt-cloud always appends the domain, and the minion only where it is missing.
      const id = name ?? 'NAME';
      const accepted = `${id}.${domain.value}`;
      if (withDomain(id, domain.value) === accepted) continue;
      report({
        span: domain.value === '' ? domain.span : (setId?.span ?? machine.nameSpan),
        severity: machine.settings.open ? 'warning' : 'error',
        message: `salt-cloud accepts the key as ${quoteId(accepted)}, but the minion calls itself ${quoteId(id)} and waits to be accepted`,
        help:
          domain.value === '' ? 'remove append_domain' : 'leave the domain out of the name, or remove append_domain',
      });
    }
  },
});
