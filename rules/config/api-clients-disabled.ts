import { defineRule, inRange, isTruthy, valueOf } from '@salt-lint/core';

/** rest_tornado has clients of its own, and never reads the option. */
const SERVERS = ['rest_cherrypy', 'rest_wsgi'];

export default defineRule({
  id: 'config/api-clients-disabled',
  summary: 'salt-api is set up, but no client is enabled',
  severity: 'error',
  daemon({ daemon, settings, isWhole }, { report, salt, target }) {
    if (daemon !== 'master' || !inRange(target.version, '>=3006.0')) return;
    const server = SERVERS.flatMap((name) => settings.entries.get(name) ?? [])[0];
    const clients = valueOf(settings, 'netapi_enable_clients');
    if (!server || (clients && isTruthy(clients) !== false)) return;
    const state = clients ? 'is empty' : isWhole ? 'is not set' : 'is not set in the files in sight';
    report({
      span: server.key.span,
      severity: isWhole ? 'error' : settings.open && !clients ? 'info' : 'warning',
      message: `netapi_enable_clients ${state}, and without it ${salt} refuses every command sent to ${server.name}`,
      help: 'list the clients that callers use, as in "netapi_enable_clients: [local, runner]"',
      topic: 'salt-api enables no client by default',
    });
  },
});
