import {
  joinWords,
  quoteId,
  type GrantChange,
  type HostProblem,
  type Listed,
  type Move,
  type RuleContext,
} from '@salt-lint/core';

export const REWRITE_CACHE = 'write the ID that you want, alone and as plain UTF-8, to the minion_id file, or set id';
export const PIN_IT = "pin the present ID with id in the minion's configuration; --plan pin writes the commands";

/** `Host "a" does x`, under a heading that it shares with others, as `a: detail`. */
export function aboutHost(
  host: Listed,
  {
    does,
    heading,
    detail,
    help,
    severity,
    variety,
  }: Omit<HostProblem, 'span' | 'hosts' | 'message'> & { does: string },
): HostProblem {
  const message = `Host ${quoteId(host.name)} ${does}`;
  return { span: host.place(), hosts: [host], message, heading, detail, help, severity, variety };
}

/** Null stands for a minion that does not start. */
export function anyOf(ids: readonly (string | null)[]): string {
  if (ids.length === 1 && typeof ids[0] === 'string') return quoteId(ids[0]);
  return joinWords(
    ids.map((id) => (id === null ? 'a crash' : quoteId(id))),
    'or',
  );
}

export function arrow({ from, to }: Pick<Move, 'from' | 'to'>): string {
  return `${anyOf(from)} -> ${anyOf(to)}`;
}

export const OCCASIONS: Readonly<Record<Move['occasion'], string>> = {
  upgrade: 'after the upgrade',
  restart: 'after a restart',
  rebuild: 'if the cache is lost',
  unexplained: 'if a restart gives the simulated ID',
};

const NOUNS = { state: 'state', pillar: 'pillar', nodegroup: 'nodegroup', master: "the master's" };

/** `pillar db (pillar/top.sls:4)`. */
export function grantText({ grant }: Pick<GrantChange, 'grant'>, { pathOf }: Pick<RuleContext, 'pathOf'>): string {
  return `${NOUNS[grant.kind]} ${grant.name} (${pathOf(grant.path)}:${grant.line})`;
}
