import type { Entry } from '../syntax/yaml/value.ts';
import type { Behaviour } from './behaviour.ts';
import type { SetupFiles } from './setup-files.ts';

/** Before aliases, a provider's settings were flat, as in `EC2.id`. Salt still looks for those by the cloud's name. */
const CLOUD = /AWS|CLOUDSTACK|DIGITALOCEAN|EC2|GOGRID|IBMSCE|JOYENT|LINODE|OPENSTACK|PARALLELS|RACKSPACE|SALTIFY/;

export interface FlatSyntaxCrash {
  /** A setting that Salt mistakes for a flat one, or a flat one that it then takes for a provider as well. */
  readonly kind: 'mistaken' | 'among-providers';
  readonly entry: Entry;
  readonly cloud: string;
}

export function isFlatSetting(name: string): boolean {
  const found = CLOUD.exec(name);
  return found?.index === 0 && name[found[0].length] === '.';
}

export function flatSyntaxCrashes(files: SetupFiles, { findsFlatSyntaxAnywhere }: Behaviour): FlatSyntaxCrash[] {
  const settings = [files.globals.all, files.master].flatMap(({ entries }) => [...entries.values()]);
  const mistaken = settings.flatMap((entry): FlatSyntaxCrash[] => {
    const found = entry.key.kind === 'string' && !entry.name.includes('.') ? CLOUD.exec(entry.name) : null;
    return found && (found.index === 0 || findsFlatSyntaxAnywhere)
      ? [{ kind: 'mistaken', entry, cloud: found[0] }]
      : [];
  });
  const entry = [...files.providers.entries.values()].find(({ name }) => isFlatSetting(name));
  if (!entry || !findsFlatSyntaxAnywhere) return mistaken;
  return [...mistaken, { kind: 'among-providers', entry, cloud: entry.name.slice(0, entry.name.indexOf('.')) }];
}
