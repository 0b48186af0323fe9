import { remember } from '../collections.ts';
import { driverSchemaName, type SchemaName } from '../knowledge/option-schemas.ts';
import type { Entry, Mapping } from '../syntax/yaml/value.ts';
import type { CloudConfig } from './config.ts';
import type { DriverUse } from './drivers.ts';
import { missingProfileKeys } from './machines.ts';
import { filtered } from './merge.ts';
import { missingProviderKeys } from './providers.ts';

/** Settings as they were written in one place, for checks that do not depend on what else is set. */
export interface Block {
  readonly level: 'global' | 'provider' | 'profile' | 'host';
  readonly name: string;
  readonly settings: Mapping;
  /** The driver that will read them, where that is known. */
  readonly driver?: DriverUse;
  readonly schema?: SchemaName;
  /** Required keys whose absence is reported as such, along with any slip that caused it. */
  missingKeys(): readonly string[];
}

/**
 * For a search that depends only on a block's settings, level and schema. Releases with one YAML dialect share their
 * settings, so its result serves them all.
 */
export function oncePerBlock<Item>(search: (block: Block) => readonly Item[]): (block: Block) => readonly Item[] {
  const results = new Map<SchemaName | undefined, WeakMap<Mapping, readonly Item[]>>();
  return (block) =>
    remember(
      remember(results, block.schema, () => new WeakMap()),
      block.settings,
      () => search(block),
    );
}

export function blocksOf(config: CloudConfig): Block[] {
  const schemas = new Map<DriverUse | undefined, SchemaName | undefined>();
  const block = (
    level: Block['level'],
    name: string,
    settings: Mapping,
    driver: DriverUse | undefined,
    missingKeys: Block['missingKeys'],
  ): Block => {
    if (!schemas.has(driver)) schemas.set(driver, driver?.facts && driverSchemaName(driver.name, driver.factsVersion));
    return { level, name, settings, driver, schema: schemas.get(driver), missingKeys };
  };
  const machines = new Map(config.machines().map((machine) => [machine.host ?? machine.profile, machine]));
  return [
    block('global', '', withoutStructure(config.files.globals.all), undefined, () => []),
    ...config
      .providers()
      .all.map((provider) =>
        block('provider', provider.name, provider.own, provider.driver, () =>
          provider.problems.some(({ kind }) => kind === 'no-driver') ? ['driver'] : missingProviderKeys(provider),
        ),
      ),
    ...config.profiles().all.map((profile) =>
      block('profile', profile.name, profile.own, profile.provider?.driver, () => {
        if (profile.problem?.kind === 'no-provider') return ['provider', 'extends'];
        const machine = machines.get(profile);
        const missing = machine ? missingProfileKeys(machine) : [];
        return missing.length > 0 && config.isCompletedElsewhere(profile) ? [] : missing;
      }),
    ),
    ...config
      .maps()
      .flatMap(({ hosts }) =>
        hosts.map((host) => block('host', host.name, host.own, machines.get(host)?.provider?.driver, () => [])),
      ),
  ];
}

/** Leaves out what is not an option: the providers, and SDB profiles, which may have any name. */
function withoutStructure(globals: Mapping): Mapping {
  const isOption = ({ name, value }: Entry): boolean =>
    name !== 'providers' && !(value.kind === 'mapping' && value.entries.has('driver'));
  return filtered(globals, isOption);
}
