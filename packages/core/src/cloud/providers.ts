import { groupBy } from '../collections.ts';
import { isSet, itemsOf, stringOf, type Entry, type Mapping, type Value } from '../syntax/yaml/value.ts';
import type { Behaviour } from './behaviour.ts';
import { definitionOf, isReservedName, type Catalogue, type Definition } from './definitions.ts';
import type { DriverUse } from './drivers.ts';
import { isFlatSetting } from './flat-syntax.ts';
import { without } from './merge.ts';
import { applyExtends } from './provider-extends.ts';
import type { Leak } from './shared-settings.ts';
import { isStandIn } from './stand-ins.ts';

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
  | { readonly kind: 'duplicate-driver'; readonly entry: Entry; readonly first: Provider; readonly fatal: boolean }
  | {
      readonly kind: 'extends-bare-alias' | 'extends-other-driver' | 'extends-driverless' | 'extends-without-end';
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

export function loadProviders(file: Mapping, context: ProviderContext): Catalogue<Provider> {
  const entries = [...file.entries.values()].filter(
    ({ name }) => context.inCloudFile || !isReservedName(name, context.behaviour),
  );
  const aliases = entries.filter(({ name }) => !isFlatSetting(name));
  const all = aliases.flatMap((entry) => readAlias(entry, context));
  const open = file.open || aliases.length < entries.length;
  return applyExtends({ all, byName: groupBy(all, ({ name }) => name), open }, context);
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
        problems.push({ kind: 'duplicate-driver', entry: driverEntry, first, fatal: true });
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
