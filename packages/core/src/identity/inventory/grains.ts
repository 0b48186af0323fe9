type Fields = Readonly<Record<string, unknown>>;

export const GRAINS_NOTICE =
  'grains cannot predict an ID: they hold neither the minion_id cache, the ID settings, /etc/hostname nor the hosts ' +
  'file, and from 3001 their fqdn hides the reverse lookup that decides it. Collect the facts with `salt-lint probe`';

const SYSTEMS: Readonly<Record<string, string>> = { Linux: 'linux', Windows: 'windows', SunOS: 'sunos' };

export function areGrains(fields: Fields): boolean {
  return !('etcHosts' in fields) && ['saltversion', 'kernel', 'localhost', 'nodename'].some((grain) => grain in fields);
}

/** The little that grains tell, as the fields of a host. */
export function fieldsOfGrains(grains: Fields): Fields {
  const { id, saltversion, pythonversion, kernel, localhost, nodename, host, fqdn, append_domain: domain } = grains;
  const hostname = localhost ?? nodename ?? host ?? '';
  return {
    currentId: typeof id === 'number' ? String(id) : id,
    saltVersion: saltversion,
    python: Array.isArray(pythonversion) ? (pythonversion[0] as unknown) : undefined,
    os: typeof kernel === 'string' && Object.hasOwn(SYSTEMS, kernel) ? SYSTEMS[kernel] : 'other',
    hostname,
    fqdn: fqdn ?? hostname,
    addresses: grains.ipv4,
    config: typeof domain === 'string' ? { append_domain: JSON.stringify(domain) } : {},
  };
}
