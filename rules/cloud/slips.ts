import { nearestName, sharedOptions, type DriverUse, type Entry, type Mapping } from '@salt-lint/core';

/** Names that people carry over from a cloud's own tools, or from another driver. */
const MISTAKEN_FOR: Readonly<Record<string, readonly string[]>> = {
  user: ['username', 'user_name', 'login'],
  username: ['user'],
  password: ['pass', 'passwd'],
  url: ['host', 'hostname', 'server'],
  id: ['access_key', 'access_key_id', 'aws_access_key_id'],
  key: ['secret', 'secret_key', 'secret_access_key', 'aws_secret_access_key', 'api_key', 'token', 'api_token'],
  apikey: ['token', 'api_token'],
  personal_access_token: ['token', 'access_token', 'api_key', 'api_token'],
  region_name: ['region'],
  image: ['ami', 'image_id'],
  size: ['instance_type', 'flavor', 'machine_type', 'server_type', 'plan'],
};

/** A key that was most likely meant as one of the `missing` ones. */
export function slipFor(
  missing: readonly string[],
  settings: Mapping,
  driver: DriverUse | undefined,
): { entry: Entry; meant: string } | undefined {
  const names = [...settings.entries.keys()];
  const isUnread = (name: string): boolean => !driver?.facts?.options.has(name) && !sharedOptions().get(name)?.vm;
  for (const meant of missing) {
    const borrowed = MISTAKEN_FOR[meant]?.find((name) => names.includes(name) && isUnread(name));
    const entry = settings.entries.get(nearestName(meant, names) ?? borrowed ?? '');
    if (entry) return { entry, meant };
  }
  return undefined;
}
