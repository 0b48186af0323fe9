import { groupBy, lazy } from '../collections.ts';
import { sharedOptions } from '../knowledge/drivers.ts';
import type { Target } from '../knowledge/target.ts';
import { emptyMapping, type Entry } from '../syntax/yaml/value.ts';
import { behaviourOf, type Behaviour } from './behaviour.ts';
import { blocksOf, type Block } from './blocks.ts';
import { holdsAnchor, isReservedName, type Catalogue } from './definitions.ts';
import { mayBeUncommitted } from './discovery/companions.ts';
import type { Setup, SetupFinder } from './discovery/setups.ts';
import { useDriver, type DriverUse } from './drivers.ts';
import { MachineBuilder, type Machine } from './machines.ts';
import { loadMap, type CloudMap } from './maps.ts';
import type { Neighbour, Neighbourhood } from './neighbourhood.ts';
import { ProfileUses } from './profile-uses.ts';
import { loadProfiles, type Profile } from './profiles.ts';
import { MAX_ANCESTORS } from './provider-extends.ts';
import { loadProviders, type Provider } from './providers.ts';
import { Resolver, type Lookup } from './resolver.ts';
import { DeployScripts } from './scripts.ts';
import { readSdbProfiles } from './sdb.ts';
import { readSetupFiles, type SetupFiles } from './setup-files.ts';

export interface CloudContext {
  readonly finder: SetupFinder;
  readonly target: Target;
  /** Every setup of the project, loaded for the same release. */
  everyConfig(): readonly CloudConfig[];
  readonly everyProvider: () => Neighbourhood<Provider>;
  readonly everyProfile: () => Neighbourhood<Profile>;
  readonly everyUse: () => ProfileUses;
  /** The setups that are looking for the parents of their profiles, each waiting for the next. */
  readonly loading: Set<CloudConfig>;
  isExtraDriver(name: string): boolean;
}

/** Options that are not in every driver, but are never the name of a host. */
const COMMON_OPTIONS = ['image', 'size', 'location', 'volumes', 'requires', 'provider', 'tag', 'tags'];

/** What one release makes of one setup. Each stage is worked out on first use, so that setups can refer to each other. */
export class CloudConfig {
  readonly target: Target;
  readonly behaviour: Behaviour;
  readonly files: SetupFiles;
  readonly scripts: DeployScripts;

  constructor(
    readonly setup: Setup,
    private readonly context: CloudContext,
    variant = 0,
  ) {
    this.target = context.target;
    this.behaviour = behaviourOf(context.target.version);
    this.files = readSetupFiles(context.finder, setup, context.target, variant);
    this.scripts = new DeployScripts({
      project: context.finder.project,
      globals: this.files.globals.all,
      version: context.target.version,
      standsAlone: this.standsAlone,
      locate: (path) => this.files.reader.locate(path),
    });
  }

  /** Whether it is all that Salt will see, rather than a piece that something installs among others. */
  readonly standsAlone = lazy(
    (): boolean => !this.setup.loose && !this.context.finder.project.isInStateTree(this.setup.directory),
  );

  readonly providers = lazy((): Catalogue<Provider> => {
    const context = { behaviour: this.behaviour, useDriver: (name: string) => this.useDriver(name) };
    const fromFiles = loadProviders(this.files.providers, { ...context, inCloudFile: false });
    const inline = this.files.providersInCloudFile?.entry.value;
    // A `cloud` file that we cannot read may hold providers.
    if (!inline) {
      return fromFiles.all.length === 0 && this.files.globals.all.open ? { ...fromFiles, open: true } : fromFiles;
    }
    const fromCloudFile = loadProviders(inline.kind === 'mapping' ? inline : emptyMapping(inline.span, true), {
      ...context,
      inCloudFile: true,
    });
    const all = [...fromCloudFile.all, ...fromFiles.all];
    return {
      all,
      byName: new Map([...fromFiles.byName, ...fromCloudFile.byName]),
      open: fromFiles.open || fromCloudFile.open,
    };
  });

  readonly profiles = lazy((): Catalogue<Profile> => {
    this.context.loading.add(this);
    const profiles = loadProfiles(this.files.profiles, {
      behaviour: this.behaviour,
      providers: this.providerResolver(),
      findParent: (name) => this.findParent(name),
    });
    this.context.loading.delete(this);
    return profiles;
  });

  readonly maps = lazy((): readonly CloudMap[] =>
    this.files.maps.map((file) =>
      loadMap(file, {
        behaviour: this.behaviour,
        profiles: this.profileResolver(),
        providers: this.providerResolver(),
        isOptionName: (name) => COMMON_OPTIONS.includes(name) || sharedOptions().has(name),
      }),
    ),
  );

  /** One for each profile and for each host of a map whose profile is known. */
  readonly machines = lazy((): readonly Machine[] => {
    const builder = new MachineBuilder(this.files.globals, this.providers(), this.target.version);
    const hosts = this.maps().flatMap((map) => map.hosts);
    return [
      ...this.profiles().all.map((profile) => builder.fromProfile(profile)),
      ...hosts.flatMap((host) => host.section.lookup.found.map((profile) => builder.fromHost(host, profile))),
    ];
  });

  readonly blocks = lazy((): readonly Block[] => blocksOf(this));

  readonly sdbProfiles = lazy(() => readSdbProfiles(this));

  /** Top-level blocks that Salt passes over because of their name. */
  reservedEntries(): Entry[] {
    const entries = [this.files.providers, this.files.profiles].flatMap((file) => [...file.entries.values()]);
    return entries.filter(({ name, value }) => isReservedName(name, this.behaviour) && value.kind === 'mapping');
  }

  /** Whether something else may fill in what a profile lacks: a profile built on it, or a map. */
  isCompletedElsewhere(profile: Profile): boolean {
    if (profile.isBase || holdsAnchor(profile)) return true;
    return this.ownUses().includes(profile.name, this) || this.context.everyUse().includes(profile.name, this);
  }

  profilesOf(provider: Provider): readonly Profile[] {
    return this.profilesByProvider().get(provider) ?? [];
  }

  private readonly profilesByProvider = lazy(() => groupBy(this.profiles().all, ({ provider }) => provider));

  private readonly ownUses = lazy((): ProfileUses => new ProfileUses([this]));

  providersAsNeighbour(): Neighbour<Provider> {
    const { byName, open } = this.providers();
    const names = [...byName.values()].flatMap((providers) => providers.slice(0, 1));
    const definitionsOf = (name: string): readonly Provider[] => byName.get(name) ?? [];
    return { id: this.setup.id, standsAlone: this.standsAlone(), names, open, definitionsOf };
  }

  /** The profiles are loaded only once one is asked for, since loading them may ask other setups in turn. */
  profilesAsNeighbour(): Neighbour<Profile> {
    const { entries, open } = this.files.profiles;
    const { loading } = this.context;
    const names = [...entries.values()]
      .filter(({ name }) => !isReservedName(name, this.behaviour))
      .map(({ name, key }) => ({ name, nameSpan: key.span }));
    const definitionsOf = (name: string): readonly Profile[] =>
      loading.has(this) || loading.size > MAX_ANCESTORS ? [] : (this.profiles().byName.get(name) ?? []);
    return { id: this.setup.id, standsAlone: this.standsAlone(), names, open, definitionsOf };
  }

  private findParent(name: string): Lookup<Profile> {
    const others = this.standsAlone() ? this.context.everyProfile().pieces() : this.context.everyProfile();
    const found = others.nearest(name, this.setup);
    if (found || others.mayHideNames(this.setup)) return { found: found ?? [], absence: 'unknown' };
    return { found: [], absence: this.standsAlone() ? 'certain' : 'likely' };
  }

  readonly providerResolver = lazy(() =>
    this.resolver('cloud.providers', this.providers(), this.context.everyProvider),
  );
  readonly profileResolver = lazy(() => this.resolver('cloud.profiles', this.profiles(), this.context.everyProfile));

  private resolver<Item extends Provider | Profile>(
    mainName: string,
    own: Catalogue<Item>,
    neighbourhood: () => Neighbourhood<Item>,
  ): Resolver<Item> {
    const { id, directory } = this.setup;
    const { workspace, root } = this.context.finder.project;
    const standsAlone = (): boolean => this.standsAlone() && !mayBeUncommitted(workspace, directory, root, mainName);
    return new Resolver(own, { id, directory, standsAlone }, neighbourhood);
  }

  private useDriver(name: string): DriverUse {
    return useDriver(name, this.target.version, (driver) => this.context.isExtraDriver(driver));
  }
}
