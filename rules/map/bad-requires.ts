import {
  defineRule,
  describe,
  findCycles,
  isScalar,
  isStandIn,
  iterated,
  nearestName,
  overridesOf,
  quote,
  stringOf,
  valueOf,
  type CloudMap,
  type MapHost,
  type RuleContext,
  type Value,
} from '@salt-lint/core';
import { cycleText, didYouMean } from '../wording.ts';

const STOPS = 'the run stops before anything is created';
/** Each suggestion costs a pass over all names. */
const MAX_HOSTS_TO_SEARCH = 1000;

export default defineRule({
  id: 'map/bad-requires',
  summary: 'requires is not a list of other hosts in the map, or goes round in a circle',
  severity: 'error',
  cloud(config, context) {
    for (const map of config.maps()) check(map, context);
  },
});

function check(map: CloudMap, { report }: RuleContext): void {
  const byName = new Map(map.hosts.map((host) => [host.name, host]));
  for (const host of byName.values()) {
    const requires = requiresOf(host);
    if (!requires || isStandIn(requires)) continue;
    const isCollection = requires.kind === 'list' || requires.kind === 'mapping';
    if (!isCollection) {
      const span = requires.kind === 'null' ? host.nameSpan : requires.span;
      report({
        span,
        message: `requires of host ${quote(host.name)} is ${describe(requires)} instead of a list, so ${STOPS}`,
        help: 'put a dash before each host, or remove the key',
      });
    } else if (iterated(requires).length === 0 && !requires.open) {
      report({
        span: requires.span,
        message: `requires of host ${quote(host.name)} is an empty ${requires.kind}, so ${STOPS}`,
        help: 'remove the key',
      });
    }
    for (const item of isCollection && !map.open ? iterated(requires) : []) {
      const name = stringOf(item);
      if (isStandIn(item) || (isScalar(item) && byName.has(item.text))) continue;
      const others = byName.size > MAX_HOSTS_TO_SEARCH ? [] : [...byName.keys()].filter((other) => other !== host.name);
      report({
        span: item.span,
        message: `Host ${quote(host.name)} requires ${name === undefined ? describe(item) : quote(name)}, which is not in this map, so ${STOPS}`,
        help: didYouMean(nearestName(name ?? '', others)) ?? 'add that host to the map, even if it exists already',
      });
    }
  }
  const required = (host: MapHost): MapHost[] =>
    iterated(requiresOf(host)).flatMap((item) => byName.get(stringOf(item) ?? '') ?? []);
  for (const members of findCycles(byName.values(), required)) {
    report({
      span: requiresOf(members[0])?.span ?? members[0].nameSpan,
      message: `Hosts require each other in a circle, so ${STOPS}: ${cycleText(members.map(({ name }) => name))}`,
      help: 'remove one of these requirements',
    });
  }
}

/** The host's own list, or the one that its profile gives all its hosts. */
function requiresOf(host: MapHost): Value | undefined {
  return valueOf(overridesOf(host), 'requires') ?? valueOf(host.section.lookup.found[0]?.settings, 'requires');
}
