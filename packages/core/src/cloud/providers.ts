import { findCycles, groupBy } from '../collections.ts';
import { isSet, itemsOf, stringOf, type Entry, type Mapping, type Value } from '../syntax/yaml/value.ts';
import type { Behaviour } from './behaviour.ts';
import { definitionOf, isReservedName, type Catalogue, type Definition } from './definitions.ts';
import type { DriverUse } from './drivers.ts';
import { DEEP, merge, opened, SHALLOW, without } from './merge.ts';
import { SharedSettings, type Leak } from './shared-settings.ts';
import { isStandIn } from './stand-ins.ts';

/** Each member of a chain holds the settings of all before it, so a chain costs the square of its length. */
export const MAX_ANCESTORS = 100;

export type ExtendsProblem<Item> =
  | { readonly kind: 'extends-not-a-name'; readonly entry: Entry }
  | { readonly kind: 'extends-too-deep'; readonly entry: Entry }
  | { readonly kind: 'extends-unknown'; readonly entry: Entry; readonly target: string }
  | {
      readonly kind: 'extends-cycle';
      readonly entry: Entry;
      readonly members: readonly Item[];
      readonly fatal: boolean;
    }
  /** The parent extends something too, and Salt has not got to it yet, or may not have. */
  | { readonly kind: 'extends-too-early'; readonly entry: Entry; readonly parent: Item; readonly fatal: boolean };

export type ProviderProblem =
  | ExtendsProblem<Provider>
  | { readonly kind: 'not-a-mapping'; readonly value: Value }
  | { readonly kind: 'name-not-text' | 'dot-in-name' | 'no-driver' }
  | { readonly kind: 'driver-not-a-name'; readonly entry: Entry }
  | { readonly kind: 'duplicate-driver'; readonly entry: Entry; readonly first: Provider }
  | {
      readonly kind: 'extends-bare-alias' | 'extends-other-driver' | 'extends-driverless';
      readonly entry: Entry;
      readonly parent: Provider;
    }
  | { readonly kind: 'extends-in-cloud-file'; readonly entry: Entry };

/** One entry under an alias. Loading goes on past a problem, so that a single run shows all that is wrong. */
export interface Provider extends Definition {
  /** After `extends`. */
  settings: Mapping;
  /** The `driver` or `provider` entry that the release takes the driver from, perhaps the parent's. */
  driverEntry?: Entry;
  driver?: DriverUse;
  parent?: Provider;
  readonly problems: ProviderProblem[];
  /** What this provider's `extends` writes into settings that others have too. */
  readonly leaks: Leak[];
  /** It stands under `providers:` in the global settings. */
  readonly inCloudFile: boolean;
}

export interface ProviderContext {
  readonly behaviour: Behaviour;
  readonly inCloudFile: boolean;
  useDriver(name: string): DriverUse;
}

/** Before aliases, settings were flat, as in `EC2.id`. Salt still converts those. */
const FLAT_SYNTAX =
  /^(?:AWS|CLOUDSTACK|DIGITALOCEAN|EC2|GOGRID|IBMSCE|JOYENT|LINODE|OPENSTACK|PARALLELS|RACKSPACE|SALTIFY)\./;

export function loadProviders(file: Mapping, context: ProviderContext): Catalogue<Provider> {
  const entries = [...file.entries.values()].filter(
    ({ name }) => context.inCloudFile || !isReservedName(name, context.behaviour),
  );
  const aliases = entries.filter(({ name }) => !FLAT_SYNTAX.test(name));
  const all = aliases.flatMap((entry) => readAlias(entry, context));
  const catalogue = {
    all,
    byName: groupBy(all, ({ name }) => name),
    open: file.open || aliases.length < entries.length,
  };
  for (const provider of all) linkParent(provider, catalogue, context);
  inherit(all, context.behaviour);
  return catalogue;
}

/** The provider that `alias` or `alias:driver` stands for. A bare alias means its first driver. */
export function findProvider(candidates: readonly Provider[], driver: string | undefined): Provider | undefined {
  if (driver === undefined) return candidates[0];
  return (
    candidates.find((provider) => provider.driver?.name === driver) ?? candidates.find((provider) => !provider.driver)
  );
}

/** The keys that a provider lacks for its driver to load it: those of the alternative that it comes closest to. */
export function missingProviderKeys({ driver, settings }: Provider): readonly string[] {
  if (!driver?.facts || settings.open) return [];
  const missing = driver.facts.providerKeys.map((keys) => keys.filter((key) => !isSet(settings, key)));
  return missing.sort((a, b) => a.length - b.length)[0] ?? [];
}

function readAlias(entry: Entry, context: ProviderContext): Provider[] {
  const bodies = entry.value.kind === 'null' ? [entry.value] : itemsOf(entry.value);
  const providers = bodies.map((body) => readProvider(entry, body, context));
  if (context.inCloudFile) return providers;
  if (entry.key.kind !== 'string' && entry.key.kind !== 'unknown') {
    providers[0]?.problems.push({ kind: 'name-not-text' });
  } else if (entry.name.includes('.')) providers[0]?.problems.push({ kind: 'dot-in-name' });
  for (const [first, ...others] of groupBy(providers, ({ driver }) => driver?.name).values()) {
    for (const { driverEntry, problems } of others) {
      if (driverEntry && !(entry.value.kind === 'list' && entry.value.open)) {
        problems.push({ kind: 'duplicate-driver', entry: driverEntry, first });
      }
    }
  }
  return providers;
}

function readProvider(entry: Entry, body: Value, context: ProviderContext): Provider {
  const definition = definitionOf(entry, body);
  const { own } = definition;
  const provider: Provider = {
    ...definition,
    settings: without(own, 'extends'),
    problems: [],
    leaks: [],
    inCloudFile: context.inCloudFile,
  };
  if (body.kind !== 'mapping' && body.kind !== 'unknown') {
    provider.problems.push({ kind: 'not-a-mapping', value: body });
  }

  const { readsDriverKey, readsProviderKey } = context.behaviour;
  const driverEntry =
    (readsProviderKey ? own.entries.get('provider') : undefined) ??
    (readsDriverKey ? own.entries.get('driver') : undefined);
  provider.driverEntry = driverEntry;
  if (!driverEntry) {
    if (!own.open && (context.inCloudFile || !own.entries.has('extends'))) {
      provider.problems.push({ kind: 'no-driver' });
    }
    // The other key says which driver was meant, which is enough to check the rest.
    const meant = context.useDriver(stringOf((own.entries.get('provider') ?? own.entries.get('driver'))?.value) ?? '');
    if (meant.status !== 'unknown' && (meant.status === 'shipped' || !own.entries.has('image'))) {
      provider.driver = meant;
    }
  } else if (!isStandIn(driverEntry.value)) {
    const name = stringOf(driverEntry.value);
    if (name === undefined) provider.problems.push({ kind: 'driver-not-a-name', entry: driverEntry });
    else provider.driver = context.useDriver(context.inCloudFile ? name.replace(/^[^:]*:/, '') : name);
  }
  return provider;
}

function linkParent(provider: Provider, { byName, open }: Catalogue<Provider>, context: ProviderContext): void {
  const entry = provider.own.entries.get('extends');
  if (!entry) return;
  const target = stringOf(entry.value);
  const [alias = '', driver, ...surplus] = target?.split(':') ?? [];
  const candidates = byName.get(alias) ?? [];
  const parent = findProvider(candidates, driver) ?? candidates[0];
  const report = (problem: ProviderProblem): void => void provider.problems.push(problem);

  if (context.inCloudFile) {
    if (provider.driverEntry) report({ kind: 'extends-in-cloud-file', entry });
  } else if (isStandIn(entry.value)) {
    // Nothing can be said of a parent whose name is computed.
  } else if (target === undefined || surplus.length > 0) {
    report({ kind: 'extends-not-a-name', entry });
  } else if (!parent) {
    if (!open) report({ kind: 'extends-unknown', entry, target: alias });
  } else {
    provider.parent = parent;
    if (driver === undefined) {
      if (!context.behaviour.extendsBareAlias) report({ kind: 'extends-bare-alias', entry, parent });
    } else if (!parent.driverEntry) {
      if (!parent.own.open) report({ kind: 'extends-driverless', entry, parent });
    } else if (parent.driver && parent.driver.name !== driver) {
      report({ kind: 'extends-other-driver', entry, parent });
    }
  }
  if (!provider.parent) provider.settings = opened(provider.settings);
}

/** Salt's single pass over the providers, in load order. */
function inherit(providers: readonly Provider[], behaviour: Behaviour): void {
  const children = providers.filter(({ parent }) => parent);
  if (children.length === 0) return;
  const inCycle = new Set<Provider>();
  for (const members of findCycles(children, ({ parent }) => (parent ? [parent] : []))) {
    const entry = members[0].own.entries.get('extends');
    for (const member of members) inCycle.add(member);
    const fatal = members.some(({ problems }) => problems.some(({ kind }) => kind.startsWith('extends')));
    for (const { problems } of members) {
      problems.splice(0, Infinity, ...problems.filter(({ kind }) => !kind.startsWith('extends')));
    }
    if (entry) members[0].problems.push({ kind: 'extends-cycle', entry, members, fatal });
  }

  const shared = behaviour.providerExtendsChangesParent ? new SharedSettings(providers) : undefined;
  /** For each that is done, how many it inherits from. */
  const done = new Map<Provider, number>();
  for (const child of children) {
    const { parent, own } = child;
    const entry = own.entries.get('extends');
    if (!parent || !entry) continue;
    const ancestors = (done.get(parent) ?? 0) + 1;
    if (ancestors > MAX_ANCESTORS) {
      if (ancestors === MAX_ANCESTORS + 1) child.problems.push({ kind: 'extends-too-deep', entry });
      child.settings = opened(child.settings);
      done.set(child, ancestors);
      continue;
    }
    const tooEarly = parent.parent !== undefined && !done.has(parent);
    if (tooEarly && !inCycle.has(child) && child.problems.length === 0) {
      child.problems.push({ kind: 'extends-too-early', entry, parent, fatal: false });
    }
    const sound = child.problems.length === 0 && !inCycle.has(child);
    const settings =
      shared && sound
        ? shared.extend(child, parent)
        : merge(parent.settings, child.settings, behaviour.extendsDeeply ? DEEP : SHALLOW);
    child.settings = tooEarly ? opened(settings) : settings;
    child.driverEntry ??= parent.driverEntry;
    child.driver ??= parent.driver;
    done.set(child, ancestors);
  }
}
