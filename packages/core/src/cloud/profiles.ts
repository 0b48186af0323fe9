import { findCycles, groupBy } from '../collections.ts';
import { isScalar, stringOf, type Entry, type Mapping, type Value } from '../syntax/yaml/value.ts';
import type { Behaviour } from './behaviour.ts';
import { definitionOf, isReservedName, type Catalogue, type Definition } from './definitions.ts';
import { DEEP, merge, opened, SHALLOW, without } from './merge.ts';
import { findProvider, MAX_ANCESTORS } from './provider-extends.ts';
import type { ExtendsProblem, Provider } from './providers.ts';
import type { Lookup, Resolver } from './resolver.ts';
import { isStandIn } from './stand-ins.ts';

export type ProfileProblem =
  | ExtendsProblem<Profile>
  | { readonly kind: 'not-a-mapping'; readonly value: Value }
  | { readonly kind: 'no-provider' }
  | { readonly kind: 'provider-not-a-name'; readonly entry: Entry }
  | {
      readonly kind: 'unknown-provider';
      readonly entry: Entry;
      readonly alias: string;
      readonly lookup: Lookup<Provider>;
    }
  | { readonly kind: 'provider-lacks-driver'; readonly entry: Entry; readonly candidates: readonly Provider[] }
  /** `provider: alias:driver`, in a profile that extends nothing. */
  | { readonly kind: 'provider-with-driver'; readonly entry: Entry; readonly alias: string }
  | {
      readonly kind: 'alias-of-profile';
      readonly original: Profile;
      readonly outcome: 'fatal' | 'dropped' | 'no-parent';
    }
  | { readonly kind: 'parent-dropped'; readonly cause: Profile };

export interface Profile extends Definition {
  /** After `extends`. */
  settings: Mapping;
  parent?: Profile;
  provider?: Provider;
  /** The first thing that goes wrong while Salt loads it. */
  problem?: ProfileProblem;
  /** Salt leaves it out of the list of profiles. */
  dropped: boolean;
  /** Another profile extends it. */
  isBase: boolean;
  /** How many profiles it inherits from, directly or not. */
  ancestors: number;
}

export interface ProfileContext {
  readonly behaviour: Behaviour;
  readonly providers: Resolver<Provider>;
  /** Looks for a parent beyond the given file. */
  findParent(name: string): Lookup<Profile>;
}

/** Follows Salt's single pass over the profiles, in load order. */
export function loadProfiles(file: Mapping, context: ProfileContext): Catalogue<Profile> {
  const entries = [...file.entries.values()].filter(({ name }) => !isReservedName(name, context.behaviour));
  const all = entries.map(readProfile);
  const byName = groupBy(all, ({ name }) => name);
  markAliases(all);
  for (const profile of all) linkParent(profile, byName, file.open, context);
  const cycles = findCycles(
    all.filter(({ parent }) => parent),
    ({ parent }) => (parent ? [parent] : []),
  );
  const inCycle = new Map(cycles.flatMap((members) => members.map((member) => [member, members])));
  const pending = new Set(all);
  for (const profile of all) {
    inherit(profile, pending, inCycle.get(profile), context.behaviour);
    attachProvider(profile, context.providers);
    pending.delete(profile);
  }
  return { all, byName, open: file.open };
}

function readProfile(entry: Entry): Profile {
  const { value } = entry;
  const { name, nameSpan, own } = definitionOf(entry, value);
  const problem =
    value.kind === 'mapping' || value.kind === 'unknown' ? undefined : { kind: 'not-a-mapping' as const, value };
  return {
    name,
    nameSpan,
    own,
    settings: own,
    parent: undefined,
    provider: undefined,
    problem,
    dropped: false,
    isBase: false,
    ancestors: 0,
  };
}

/** With `b: *a` both names hold one object, which Salt has already rewritten when it comes to the second. */
function markAliases(profiles: readonly Profile[]): void {
  for (const [original, ...aliases] of groupBy(profiles, ({ own }) => own).values()) {
    const { entries } = original.own;
    for (const alias of aliases) {
      // The original takes `extends` out of the object, and leaves `provider` for the next to rewrite.
      const afterChild = !entries.has('provider') ? 'fatal' : alias === aliases[0] ? 'no-parent' : 'dropped';
      const outcome = entries.has('extends') ? afterChild : 'dropped';
      alias.problem = { kind: 'alias-of-profile', original, outcome };
      alias.dropped = outcome !== 'no-parent';
    }
  }
}

function linkParent(
  profile: Profile,
  byName: Catalogue<Profile>['byName'],
  open: boolean,
  context: ProfileContext,
): void {
  const entry = profile.own.entries.get('extends');
  if (!entry) return;
  profile.settings = without(profile.own, 'extends');
  if (profile.problem?.kind === 'alias-of-profile' && !profile.dropped) {
    // It has lost its `extends`, and what it lacks for that is not reported again.
  } else if (isScalar(entry.value) && !isStandIn(entry.value)) {
    const target = entry.value.text;
    const lookup = byName.has(target) ? undefined : context.findParent(target);
    profile.parent = byName.get(target)?.[0] ?? lookup?.found[0];
    if (!profile.parent && !open && lookup?.absence === 'certain') {
      profile.problem ??= { kind: 'extends-unknown', entry, target };
      profile.dropped = true;
    }
  } else if (!isStandIn(entry.value)) {
    profile.problem ??= { kind: 'extends-not-a-name', entry };
  }
  if (profile.parent) profile.parent.isBase = true;
  else profile.settings = opened(profile.settings);
}

function inherit(
  profile: Profile,
  pending: ReadonlySet<Profile>,
  cycle: readonly Profile[] | undefined,
  behaviour: Behaviour,
): void {
  const { parent } = profile;
  const entry = profile.own.entries.get('extends');
  if (!parent || !entry) return;
  profile.ancestors = parent.ancestors + 1;
  if (profile.ancestors > MAX_ANCESTORS) {
    if (parent.ancestors === MAX_ANCESTORS) profile.problem ??= { kind: 'extends-too-deep', entry };
    profile.settings = opened(profile.settings);
    return;
  }
  const tooEarly = pending.has(parent) && parent.own.entries.has('extends');
  const settings = merge(parent.settings, profile.settings, behaviour.extendsDeeply ? DEEP : SHALLOW);
  const fatal = !settings.entries.has('provider') && !parent.own.open && !profile.own.open;
  profile.settings = tooEarly || cycle ? opened(settings) : settings;
  if (cycle) {
    if (cycle[0] === profile) profile.problem ??= { kind: 'extends-cycle', entry, members: cycle, fatal };
  } else if (tooEarly) {
    profile.problem ??= { kind: 'extends-too-early', entry, parent, fatal };
  } else if (parent.dropped && !pending.has(parent)) {
    const cause = parent.problem?.kind === 'parent-dropped' ? parent.problem.cause : parent;
    profile.problem ??= { kind: 'parent-dropped', cause };
    profile.dropped = true;
  }
}

function attachProvider(profile: Profile, providers: Resolver<Provider>): void {
  const entry = profile.settings.entries.get('provider');
  const extendsAnother = profile.own.entries.has('extends');
  if (!entry) {
    if (!profile.settings.open && !extendsAnother) profile.problem ??= { kind: 'no-provider' };
    return;
  }
  if (isStandIn(entry.value)) return;
  const [alias, driver, ...surplus] = stringOf(entry.value)?.split(':') ?? [];
  if (alias === undefined || surplus.length > 0) {
    profile.problem ??= { kind: 'provider-not-a-name', entry };
    return;
  }
  const lookup = providers.find(alias);
  profile.provider = findProvider(lookup.found, driver);
  let problem: ProfileProblem | undefined;
  if (lookup.found.length === 0 && lookup.absence === 'certain') {
    problem = { kind: 'unknown-provider', entry, alias, lookup };
  } else if (driver !== undefined && !extendsAnother && !profile.own.open) {
    problem = { kind: 'provider-with-driver', entry, alias };
  } else if (lookup.found.length > 0 && !profile.provider) {
    problem = { kind: 'provider-lacks-driver', entry, candidates: lookup.found };
  }
  if (problem) profile.dropped = true;
  else if (lookup.found.length === 0) problem = { kind: 'unknown-provider', entry, alias, lookup };
  profile.problem ??= problem;
}
