import { findCycles, remember } from '../collections.ts';
import { stringOf } from '../syntax/yaml/value.ts';
import type { Behaviour } from './behaviour.ts';
import type { Catalogue } from './definitions.ts';
import { DEEP, merge, opened, SHALLOW } from './merge.ts';
import type { Provider, ProviderContext, ProviderProblem } from './providers.ts';
import { SharedSettings } from './shared-settings.ts';
import { isStandIn } from './stand-ins.ts';

/** Each member of a chain holds the settings of all before it, so a chain costs the square of its length. */
export const MAX_ANCESTORS = 100;

/** Gives each provider what it inherits, or the problem that keeps it from inheriting. */
export function applyExtends(catalogue: Catalogue<Provider>, context: ProviderContext): Catalogue<Provider> {
  const { all, byName } = catalogue;
  for (const provider of all) linkParent(provider, catalogue, context);
  const heirs = new Set(all.filter(({ parent, driverEntry }) => parent && !driverEntry));
  inherit(all, context.behaviour);
  return { ...catalogue, byName: new Map(Array.from(byName, ([name, list]) => [name, ranked(list, heirs)])) };
}

/** The provider that `alias` or `alias:driver` stands for. A bare alias means its first driver. */
export function findProvider(candidates: readonly Provider[], driver: string | undefined): Provider | undefined {
  if (driver === undefined) return candidates[0];
  return (
    candidates.find((provider) => provider.driver?.name === driver) ?? candidates.find((provider) => !provider.driver)
  );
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
    // Salt means to wait for a parent that has `extends`, but looks for the word in its name.
    if (target.includes('extends') && provider.problems.length === 0) {
      report({ kind: 'extends-without-end', entry, parent });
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

/**
 * The entries of one alias in the order that Salt leaves them in. One that only inherits its driver is filed under it
 * last, in place of any that is there.
 */
function ranked(providers: readonly Provider[], heirs: ReadonlySet<Provider>): readonly Provider[] {
  if (providers.length === 1) return providers;
  const byDriver = new Map<string | Provider, Provider>();
  for (const provider of providers.filter((each) => !heirs.has(each) && (each.driverEntry ?? each.own.open))) {
    remember(byDriver, provider.driver?.name ?? provider, () => provider);
  }
  for (const heir of providers.filter((each) => heirs.has(each))) {
    const first = byDriver.get(heir.driver?.name ?? heir);
    const entry = heir.own.entries.get('extends');
    // To extend an entry of one's own alias is to complete it.
    if (first && entry && first !== heir.parent && heir.problems.length === 0) {
      heir.problems.push({ kind: 'duplicate-driver', entry, first, fatal: false });
    }
    byDriver.set(heir.driver?.name ?? heir, heir);
  }
  return [...new Set([...byDriver.values(), ...providers])];
}
