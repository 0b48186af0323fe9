import { stringOf, valueOf, type Entry, type Mapping } from '../syntax/yaml/value.ts';
import { readDocument, STATE_TEMPLATE } from '../workspace/document.ts';
import { join } from '../workspace/paths.ts';
import type { Workspace } from '../workspace/workspace.ts';
import type { CloudConfig } from './config.ts';

export interface SdbProfiles {
  /** The `driver` entry of each profile that `sdb://PROFILE/key` can name. */
  readonly drivers: ReadonlyMap<string, Entry>;
  /** The master's settings, where more may be defined, are in sight and were all read. */
  readonly complete: boolean;
}

/** salt-cloud lays its global settings over the master's, so a profile may be in either. */
export function readSdbProfiles(workspace: Workspace, config: CloudConfig): SdbProfiles {
  const { directory } = config.setup;
  const { all: globals } = config.files.globals;
  const hasMaster = workspace.kind(join(directory, 'master')) === 'file';
  const paths = [...(hasMaster ? [join(directory, 'master')] : []), ...workspace.glob(directory, 'master.d/*.conf')];
  const documents = paths.map((path) =>
    readDocument(workspace.open(path), { dialect: 'stock', environment: STATE_TEMPLATE }),
  );
  const masterFiles = documents.flatMap(({ yaml: { value } }): Mapping[] => (value?.kind === 'mapping' ? [value] : []));
  const drivers = new Map<string, Entry>();
  for (const { name, value } of [...masterFiles, globals].flatMap((file) => [...file.entries.values()])) {
    const driver = value.kind === 'mapping' ? value.entries.get('driver') : undefined;
    if (driver) drivers.set(name, driver);
  }
  const leadsOn = (file: Mapping): boolean =>
    file.open || file.entries.has('include') || file.entries.has('default_include');
  const moved = stringOf(valueOf(globals, 'master_config')) !== undefined;
  const allRead = documents.every(({ loaded }) => loaded) && !masterFiles.some(leadsOn) && !globals.open && !moved;
  return { drivers, complete: hasMaster && allRead && config.standsAlone() };
}
