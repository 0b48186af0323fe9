import { remember } from '../collections.ts';
import { sharedOptions } from '../knowledge/drivers.ts';
import type { Version } from '../knowledge/version.ts';
import type { Span } from '../source/source-file.ts';
import { isSet, isTruthy, valueOf, type Entry, type Mapping } from '../syntax/yaml/value.ts';
import { behaviourOf, type Behaviour } from './behaviour.ts';
import type { Definition } from './definitions.ts';
import { overridesOf, type MapHost } from './maps.ts';
import { DEEP, merge, mergeEntry, ONE_LEVEL, opened, SHALLOW } from './merge.ts';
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

/** Salt looks these up with an empty mapping as the default, and updates that from each level that it finds. */
const GATHERED_SETTINGS = ['minion', 'grains'];
/** Drivers that never point the lookup at the provider's alias. */
const LOOKS_UP_BY_DRIVER = ['saltify', 'pyrax', 'profitbricks', 'virtualbox', 'vultr'];
const STRUCTURAL_KEYS = ['provider', 'driver', 'extends', 'providers', 'profiles'];

/** Applies one release's precedence: map entry, profile, provider, global setting. */
export class MachineBuilder {
  private readonly behaviour: Behaviour;
  private readonly globalsByDriver = new Map<string, Mapping>();

  constructor(
    private readonly globals: GlobalSettings,
    private readonly version: Version,
  ) {
    this.behaviour = behaviourOf(version);
  }

  fromProfile(profile: Profile): Machine {
    const { name, nameSpan, provider } = profile;
    const style = this.behaviour.mergesProfileDeeply ? DEEP : SHALLOW;
    const own = provider ? merge(provider.settings, profile.settings, style) : opened(profile.settings);
    return { name, nameSpan, profile, provider, host: undefined, settings: this.complete(own, provider, false) };
  }

  fromHost(host: MapHost, profile: Profile): Machine {
    const { mapMergesProfileDeeply, mapMergesOverridesDeeply, mapSwitchesProvider } = this.behaviour;
    const switches = host.own.entries.has('provider');
    const provider = switches ? host.provider : profile.provider;
    const source = switches && mapSwitchesProvider ? host.provider : profile.provider;
    const base = source
      ? merge(source.settings, profile.settings, mapMergesProfileDeeply ? DEEP : SHALLOW)
      : opened(profile.settings);
    const overrides = overridesOf(host);
    const merged = merge(base, overrides, mapMergesOverridesDeeply ? DEEP : SHALLOW);
    const own =
      source === provider ? withGrainsKept(merged, base, overrides, mapMergesOverridesDeeply) : opened(merged);
    return {
      name: host.name,
      nameSpan: host.nameSpan,
      profile,
      provider,
      host,
      settings: this.complete(own, provider, true),
    };
  }

  private complete(own: Mapping, provider: Provider | undefined, fromMap: boolean): Mapping {
    const gathered = provider && this.gathersFrom(provider) ? gather(provider.settings, own) : own;
    const globals = remember(this.globalsByDriver, `${provider?.driver?.name ?? ''} ${String(fromMap)}`, () =>
      this.globalsFor(provider, fromMap),
    );
    if (globals.entries.size === 0 && !globals.open) return gathered;
    return merge(globals, gathered, !fromMap && this.behaviour.mergesProfileDeeply ? DEEP : ONE_LEVEL);
  }

  /** The lookup goes by the VM's `driver`, which finds the provider only if that holds, or happens to be, its alias. */
  private gathersFrom({ name, driver }: Provider): boolean {
    if (!this.behaviour.readsDriverKey || name === driver?.name) return true;
    return this.behaviour.looksUpProviderByAlias && !LOOKS_UP_BY_DRIVER.includes(driver?.name ?? '');
  }

  /** The global settings that reach a VM of this driver. */
  private globalsFor(provider: Provider | undefined, fromMap: boolean): Mapping {
    const { main, all } = this.globals;
    const entries = new Map<string, Entry>();
    for (const [name, entry] of all.entries) {
      const shared = sharedOptions(this.version).get(name);
      const option = provider?.driver?.facts?.options.get(name) ?? shared;
      if (
        STRUCTURAL_KEYS.includes(name) ||
        (shared?.vm === false && option === shared) ||
        (!option && provider?.driver?.facts)
      ) {
        continue;
      }
      const copied = !fromMap && this.behaviour.copiesCloudFileIntoProfile ? main.entries.get(name) : undefined;
      const searched = option?.global !== false && entry.value.kind !== 'null' ? entry : undefined;
      const winner = copied && copied !== searched ? mergeEntry(searched, copied, ONE_LEVEL) : searched;
      if (winner && (option ?? winner.value.kind !== 'mapping')) entries.set(name, winner);
    }
    return { ...all, entries };
  }
}

function gather(provider: Mapping, own: Mapping): Mapping {
  const entries = new Map(own.entries);
  for (const name of GATHERED_SETTINGS) {
    const entry = entries.get(name);
    if (entry) entries.set(name, mergeEntry(provider.entries.get(name), entry, ONE_LEVEL));
  }
  return { ...own, entries };
}

/** Even where a map's `minion` replaces the profile's, one that only adds grains is folded into it. */
function withGrainsKept(merged: Mapping, base: Mapping, overrides: Mapping, mergedDeeply: boolean): Mapping {
  const minion = overrides.entries.get('minion');
  const onlyGrains =
    minion?.value.kind === 'mapping' && minion.value.entries.size === 1 && valueOf(minion.value, 'grains');
  if (mergedDeeply || !onlyGrains || !valueOf(valueOf(base, 'minion'), 'grains')) return merged;
  const entries = new Map(merged.entries).set('minion', mergeEntry(base.entries.get('minion'), minion, { depth: 2 }));
  return { ...merged, entries };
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
