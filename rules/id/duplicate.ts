import { defineRule, joinWords, quoteId, type HostProblem } from '@salt-lint/core';

const MAX_NAMED = 5;
const WORDING = {
  certain: { verb: 'end up with', tail: '' },
  chance: { verb: 'may end up with', tail: '' },
  rebuild: { verb: 'end up with', tail: ' if a cache is lost' },
};

export default defineRule({
  id: 'id/duplicate',
  summary: 'Two hosts end up with one ID',
  severity: 'error',
  fleet(fleet, { report }) {
    for (const { id, hosts, needs } of fleet.clashes()) {
      const { verb, tail } = WORDING[needs ?? 'certain'];
      const named = hosts.slice(0, MAX_NAMED).map(({ host }) => quoteId(host.name));
      const names = joinWords(hosts.length > MAX_NAMED ? [...named, `${hosts.length - MAX_NAMED} more`] : named);
      const problem: HostProblem = {
        span: hosts[0].host.place(),
        hosts: hosts.map(({ host }) => host),
        variety: id,
        severity: needs ? 'warning' : 'error',
        message: `Hosts ${names} ${verb} the one ID ${quoteId(id)}${tail}`,
        heading: `Several hosts ${verb} one ID${tail}`,
        detail: `${quoteId(id)}: ${names}`,
        help: 'give each its own id; the master denies the second key or, if the key was cloned too, takes both hosts for one',
      };
      report(problem);
    }
  },
});
