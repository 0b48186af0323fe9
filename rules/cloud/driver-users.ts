import { groupBy, type CloudConfig, type DriverUse, type Entry, type Profile, type Provider } from '@salt-lint/core';

export interface DriverUsers {
  readonly entry: Entry;
  readonly driver: DriverUse;
  readonly providers: readonly Provider[];
  readonly profiles: readonly Profile[];
}

/** Each line that names a driver, with all that depends on that line. */
export function providersByDriverEntry(config: CloudConfig): DriverUsers[] {
  return [...groupBy(config.providers().all, ({ driverEntry }) => driverEntry)].flatMap(([entry, providers]) => {
    const { driver } = providers[0];
    return driver
      ? { entry, driver, providers, profiles: providers.flatMap((provider) => config.profilesOf(provider)) }
      : [];
  });
}
