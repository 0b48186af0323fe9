import { remember } from '../collections.ts';
import { sharedOptions, type Driver } from '../knowledge/drivers.ts';
import type { Version } from '../knowledge/version.ts';
import type { Span } from '../source/source-file.ts';
import { emptyMapping, isSet, isTruthy, valueOf, type Entry, type Mapping, type Value } from '../syntax/yaml/value.ts';
import { behaviourOf, type Behaviour } from './behaviour.ts';
import type { Catalogue, Definition } from './definitions.ts';
import { overridesOf, type MapHost } from './maps.ts';
import { DEEP, filtered, merge, ONE_LEVEL, opened, SHALLOW, without, type MergeStyle } from './merge.ts';
import type { Profile } from './profiles.ts';
import type { Provider } from './providers.ts';

/** A VM that Salt could be asked for: from a profile with `-p`, or from an entry in a map. */
export interface Machine extends Pick<Definition, 'name' | 'nameSpan'> {
  readonly profile: Profile;
  readonly provider?: Provider;
  readonly host?: MapHost;
  /** What the driver will see. Each entry is the one that won, and so knows its file and line. */
  readonly settings: Mapping;
}

export interface GlobalSettings {
  /** The `cloud` file alone. */
  readonly main: Mapping;
  /** With `cloud.conf.d` and includes laid over it. */
  readonly all: Mapping;
}

/** The global settings that reach the VMs of one driver. */
interface ReachingGlobals {
  /** What `salt-cloud -p` starts a VM's settings from. */
  readonly copied: Mapping;
  /** What is looked up there when a VM lacks it. */
  readonly searched: Mapping;
}

/** Drivers that never point the lookup at the provider's alias. */
const LOOKS_UP_BY_DRIVER = ['saltify', 'pyrax', 'profitbricks', 'virtualbox', 'vultr'];
const STRUCTURAL_KEYS = ['provider', 'driver', 'extends', 'providers', 'profiles'];

/** Applies one release's precedence: map entry, profile, provider, global setting. */
export class MachineBuilder {
  private readonly behaviour: Behaviour;
  private readonly globalsByDriver = new Map<Driver | undefined, ReachingGlobals>();
  private readonly bases = new Map<Provider, Mapping>();

  constructor(
    private readonly globals: GlobalSettings,
    private readonly providers: Catalogue<Provider>,
    private readonly version: Version,
  ) {
    this.behaviour = behaviourOf(version);
  }

  fromProfile(profile: Profile): Machine {
    const { name, nameSpan, provider } = profile;
    const style = this.behaviour.mergesProfileDeeply ? DEEP : SHALLOW;
    const { copied } = this.globalsFor(provider);
    // In this order, a provider's single value cuts a profile's mapping off from the global one.
    const base = provider && remember(this.bases, provider, () => merge(copied, provider.settings, style));
    const own = merge(base ?? opened(copied), profile.settings, style);
    return {
      name,
      nameSpan,
      profile,
      provider,
      host: undefined,
      settings: this.complete(own, provider),
    };
  }

  fromHost(host: MapHost, profile: Profile): Machine {
    const { mapMergesProfileDeeply, mapMergesOverridesDeeply, mapSwitchesProvider } = this.behaviour;
    const switches = host.own.entries.has('provider');
    const provider = switches ? host.provider : profile.provider;
    const source = switches && mapSwitchesProvider ? host.provider : profile.provider;
    const base = source
      ? merge(source.settings, profile.settings, mapMergesProfileDeeply ? DEEP : SHALLOW)
      : opened(profile.settings);
    const merged = withOverrides(base, overridesOf(host), mapMergesOverridesDeeply ? DEEP : SHALLOW);
    const own = source === provider ? merged : opened(merged);
    return {
      name: host.name,
      nameSpan: host.nameSpan,
      profile,
      provider,
      host,
      settings: this.complete(own, provider),
    };
  }

  /** Lays what the VM itself carries over the places where Salt looks up whatever it lacks. */
  private complete(own: Mapping, provider: Provider | undefined): Mapping {
    const consulted = this.consultedFor(provider);
    const gathered = consulted ? merge(consulted.settings, own, ONE_LEVEL) : own;
    return merge(this.globalsFor(provider).searched, gathered, ONE_LEVEL);
  }

  /**
   * Salt looks each option up once more in the provider that the VM's `driver` names. Older drivers put the alias
   * there first. Otherwise it holds the driver's name, and finds whichever provider happens to be called that.
   */
  private consultedFor(provider: Provider | undefined): Provider | undefined {
    const driver = provider?.driver?.name ?? '';
    const { readsDriverKey, looksUpProviderByAlias } = this.behaviour;
    const byAlias = !readsDriverKey || (looksUpProviderByAlias && !LOOKS_UP_BY_DRIVER.includes(driver));
    return byAlias || provider?.name === driver ? provider : this.providers.byName.get(driver)?.[0];
  }

  private globalsFor(provider: Provider | undefined): ReachingGlobals {
    const facts = provider?.driver?.facts;
    return remember(this.globalsByDriver, facts, () => {
      const shared = sharedOptions(this.version);
      const optionOf = (name: string): { global: boolean } | undefined =>
        facts?.options.get(name) ?? (shared.get(name)?.vm ? shared.get(name) : undefined);
      // With the driver unknown, any plain setting that is not salt-cloud's own may be one of its options.
      const isOption = ({ name, value }: Entry): boolean =>
        !STRUCTURAL_KEYS.includes(name) &&
        (optionOf(name) !== undefined || (!facts && !shared.has(name) && value.kind !== 'mapping'));
      const isSearched = (entry: Entry): boolean =>
        isOption(entry) && optionOf(entry.name)?.global !== false && entry.value.kind !== 'null';
      return {
        copied: filtered(this.globals.main, (entry) => this.behaviour.copiesCloudFileIntoProfile && isOption(entry)),
        searched: filtered(this.globals.all, isSearched),
      };
    });
  }
}

/** Where both have `minion.grains`, Salt first moves the map's grains into the profile's, each one whole. */
function withOverrides(base: Mapping, overrides: Mapping, style: MergeStyle): Mapping {
  const minion = overrides.entries.get('minion');
  const settings = minion?.value;
  const hasGrains = (value: Value | undefined): boolean => valueOf(value, 'grains') !== undefined;
  if (!minion || settings?.kind !== 'mapping' || !hasGrains(settings) || !hasGrains(valueOf(base, 'minion'))) {
    return merge(base, overrides, style);
  }
  const withMinion = (mapping: Mapping, value: Mapping): Mapping => ({
    ...mapping,
    entries: new Map(mapping.entries).set('minion', { ...minion, value }),
  });
  const grains = filtered(settings, ({ name }) => name === 'grains');
  const moved = merge(base, withMinion(emptyMapping(base.span), grains), { depth: 2 });
  const rest = without(settings, 'grains');
  return merge(moved, rest.entries.size > 0 ? withMinion(overrides, rest) : without(overrides, 'minion'), style);
}

/** Whether Salt installs itself on the VM; undefined where that cannot be told. */
export function deploys({ settings }: Machine): boolean | undefined {
  const deploy = valueOf(settings, 'deploy');
  return deploy ? isTruthy(deploy) : true;
}

/** The settings that creation demands and the VM does not have. */
export function missingProfileKeys({ provider, settings }: Machine): string[] {
  if (settings.open) return [];
  return (provider?.driver?.facts?.profileKeys ?? [])
    .filter(
      ({ key, when, unless = [] }) =>
        !isSet(settings, key) &&
        (when === undefined || isSet(settings, when)) &&
        !unless.some((name) => isSet(settings, name)),
    )
    .map(({ key }) => key);
}

/** Where to report what a VM lacks. The hosts of one map section share its heading, so that they share a finding. */
export function placeOfMachine({ host, nameSpan }: Machine): Span {
  return host?.section.entry.key.span ?? nameSpan;
}
