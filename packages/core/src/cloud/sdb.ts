import type { Entry } from '../syntax/yaml/value.ts';
import type { CloudConfig } from './config.ts';

export interface SdbProfiles {
  /** The `driver` entry of each profile that `sdb://PROFILE/key` can name. */
  readonly drivers: ReadonlyMap<string, Entry>;
  /** The master's settings, where more may be defined, are in sight and were all read. */
  readonly complete: boolean;
}

/** salt-cloud lays its global settings over the master's, so a profile may be in either. */
export function readSdbProfiles(config: CloudConfig): SdbProfiles {
  const { master, globals } = config.files;
  const drivers = new Map<string, Entry>();
  for (const { name, value } of [...master.entries.values(), ...globals.all.entries.values()]) {
    const driver = value.kind === 'mapping' ? value.entries.get('driver') : undefined;
    if (driver) drivers.set(name, driver);
  }
  const isAllRead = [master, globals.all].every(
    ({ open, entries }) => !open && ![...entries.values()].some(({ value }) => value.kind === 'unknown'),
  );
  return { drivers, complete: isAllRead && config.standsAlone() };
}
