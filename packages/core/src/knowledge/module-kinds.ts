const NOUNS = {
  states: 'state module',
  modules: 'execution module',
  runners: 'runner',
  wheel: 'wheel module',
  wrapper: 'salt-ssh wrapper',
  thorium: 'thorium module',
  pillar: 'external pillar',
  returners: 'returner',
  engines: 'engine',
  beacons: 'beacon',
  fileserver: 'fileserver backend',
  auth: 'authentication module',
  sdb: 'sdb driver',
  renderers: 'renderer',
  grains: 'grains module',
  serializers: 'serializer',
  proxy: 'proxy module',
  tops: 'master tops module',
  roster: 'roster',
  cache: 'cache module',
  output: 'outputter',
  executors: 'executor',
  matchers: 'matcher',
  queues: 'queue module',
  tokens: 'token store',
  netapi: 'netapi module',
  utils: 'utility module',
};

/** Named as Salt's folders are: `modules` are the execution modules. A tree keeps its own in `_KIND`. */
export type ModuleKind = keyof typeof NOUNS;

export const MODULE_KINDS = Object.keys(NOUNS) as readonly ModuleKind[];

/** What messages call a module of this kind. */
export function nounOfKind(kind: ModuleKind): string {
  return NOUNS[kind];
}

/** The Python package that holds Salt's own modules of this kind. */
export function packageOf(kind: ModuleKind): string {
  return kind === 'wrapper' ? 'salt.client.ssh.wrapper' : `salt.${kind}`;
}
