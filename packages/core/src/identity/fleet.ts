import { groupBy, lazy, remember, type Group } from '../collections.ts';
import { cacheFaultOf, type CacheFault } from './cache-faults.ts';
import type { Forecast, Move } from './forecast.ts';
import type { Host } from './host.ts';
import type { Unanswered } from './inventory/inventory.ts';
import type { Grant } from './targets/grant.ts';
import { holdingOf, itemKey, type GrantChange, type Impact } from './targets/grant-table.ts';
import { MAX_ID_LENGTH, type Targets } from './targets/targets.ts';

/** A change of ID, and what it does to the host's targets. */
export interface Consequence {
  readonly forecast: Forecast;
  readonly move: Move;
  readonly from: string;
  readonly to: string;
  readonly impact: Impact;
}

export interface Leak extends GrantChange {
  readonly owner: Host;
}

/** Hosts that end up with one ID. */
export interface Clash {
  readonly id: string;
  readonly hosts: Group<Forecast>;
  /** `rebuild` where it takes a lost cache; `chance` where the facts leave a choice. */
  readonly needs?: 'rebuild' | 'chance';
}

const MAX_OWNERS = 2;
const MAX_RENDERED_OWNERS = 200;

/** The hosts of an inventory, and what takes more than one of them to see. Each part is worked out on first use. */
export class Fleet {
  private readonly owners = new Map<string, readonly Forecast[]>();

  constructor(
    readonly forecasts: readonly Forecast[],
    readonly unanswered: readonly Unanswered[],
    private readonly targets?: Targets,
  ) {}

  readonly moves = lazy((): readonly { forecast: Forecast; move: Move }[] => {
    const moves = [];
    for (const forecast of this.forecasts) for (const move of forecast.moves) moves.push({ forecast, move });
    return moves;
  });

  readonly cacheFaults = lazy((): ReadonlyMap<Forecast, CacheFault> => {
    const faults = new Map<Forecast, CacheFault>();
    for (const forecast of this.forecasts) {
      const fault = cacheFaultOf(forecast);
      if (fault) faults.set(forecast, fault);
    }
    return faults;
  });

  readonly clashes = lazy((): readonly Clash[] => {
    const firstClaims = new Map<string, Forecast>();
    const rivals = new Map<string, Set<Forecast>>();
    const claim = (id: string | null, forecast: Forecast): void => {
      if (id === null) return;
      const first = firstClaims.get(id);
      if (!first) firstClaims.set(id, forecast);
      else if (first !== forecast) remember(rivals, id, () => new Set([first])).add(forecast);
    };
    for (const forecast of this.forecasts) {
      const id = settledId(forecast);
      claim(id, forecast);
      for (const answer of [forecast.after, forecast.restarted, forecast.rebuilt]) {
        if (answer.id !== id || id === null) for (const candidate of answer.candidates) claim(candidate, forecast);
      }
    }
    return [...rivals].flatMap(([id, claimants]) => clashOver(id, [...claimants]));
  });

  /** Only those changes of ID that alter what the host gets. */
  readonly consequences = lazy((): readonly Consequence[] => {
    const { targets } = this;
    if (!targets) return [];
    const consequences: Consequence[] = [];
    for (const { forecast, move } of this.moves()) {
      for (const from of move.from) {
        for (const to of move.to) {
          const impact = targets.impact(from, to, forecast.host.os === 'windows');
          if (impact.lost.length + impact.gained.length > 0) consequences.push({ forecast, move, from, to, impact });
        }
      }
    }
    return consequences;
  });

  private readonly byOwnName = lazy(() => {
    const hosts = new Map<string, Host>();
    for (const { host } of this.forecasts) {
      hosts.set(host.hostname.toLowerCase(), host).set(host.fqdn.toLowerCase(), host);
    }
    return hosts;
  });

  /** The host that has this hostname or FQDN. */
  hostCalled(name: string): Host | undefined {
    return this.byOwnName().get(name.toLowerCase());
  }

  private readonly byPresentClass = lazy(() =>
    groupBy(this.forecasts, ({ presentId }) =>
      presentId === null ? undefined : this.targets?.table.classOf(presentId.slice(0, MAX_ID_LENGTH), false),
    ),
  );

  /** The pillars that a host gains, and that another one has today. */
  leaksOf(consequence: Consequence): Leak[] {
    return consequence.impact.gained.flatMap((change) => {
      const owner = change.grant.kind === 'pillar' ? this.ownerOf(change.grant, consequence) : undefined;
      return owner ? { ...change, owner } : [];
    });
  }

  private ownerOf(grant: Grant, { forecast, to }: Consequence): Host | undefined {
    const item = this.targets?.table.items.get(itemKey(grant));
    if (!item) return this.personalOwnerOf(grant, forecast, to);
    const owners = remember(this.owners, itemKey(grant), () => {
      const found: Forecast[] = [];
      for (const [idClass, members] of this.byPresentClass()) {
        if (holdingOf(item, idClass).verdict !== false) found.push(...members.slice(0, MAX_OWNERS));
        if (found.length >= MAX_OWNERS) break;
      }
      return found;
    });
    return owners.find((owner) => owner !== forecast)?.host;
  }

  private readonly byPresentId = lazy(() => groupBy(this.forecasts, ({ presentId }) => presentId ?? undefined));

  /** The other hosts that have this ID today. */
  holdersOf(id: string, other: Forecast): Forecast[] {
    return (this.byPresentId().get(id) ?? []).slice(0, MAX_OWNERS).filter((holder) => holder !== other);
  }

  /** Rendering a top file for every host would take too long in a large fleet, so the likeliest owners come first. */
  private personalOwnerOf(grant: Grant, forecast: Forecast, to: string): Host | undefined {
    const owners = remember(this.owners, itemKey(grant), () =>
      this.forecasts
        .slice(0, MAX_RENDERED_OWNERS)
        .filter(({ presentId }) => presentId !== null && this.targets?.getsPersonally(presentId, grant)),
    );
    return (this.holdersOf(to, forecast)[0] ?? owners.find((owner) => owner !== forecast))?.host;
  }
}

/** The ID that a host has once it runs the release in question. Grains give only the one in use. */
function settledId({ host, after }: Forecast): string | null {
  return after.source === 'unknown' ? host.currentId : after.id;
}

function clashOver(id: string, claimants: readonly Forecast[]): Clash[] {
  const certain = claimants.filter((each) => settledId(each) === id || each.restarted.id === id);
  const possible = claimants.filter((each) => settledId(each) === id || each.restarted.candidates.includes(id));
  const [hosts, needs] =
    certain.length > 1
      ? [certain, undefined]
      : possible.length > 1
        ? [possible, 'chance' as const]
        : [claimants, 'rebuild' as const];
  const [first, ...others] = hosts;
  return first ? [{ id, hosts: [first, ...others], needs }] : [];
}
