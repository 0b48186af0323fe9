import type { Daemon } from '../knowledge/daemons.ts';
import type { ModuleKind } from '../knowledge/module-kinds.ts';
import { moduleHistory } from '../knowledge/modules.ts';
import type { Span } from '../source/source-file.ts';
import { isTruthy, itemsOf, stringOf, valueOf, type Entry, type Mapping, type Value } from '../syntax/yaml/value.ts';

/** A module, or a `module.function`, that an option names. */
export interface PluginUse {
  readonly kind: ModuleKind;
  readonly name: string;
  readonly span: Span;
  readonly option: string;
}

type Named = Pick<PluginUse, 'name' | 'span'>;

/** The options whose value is a name, a list of names, or a mapping from names to their settings. */
const NAMING_OPTIONS: Readonly<Record<Daemon | 'either' | 'server', Readonly<Record<string, ModuleKind>>>> = {
  either: { engines: 'engines', renderer: 'renderers' },
  master: {
    master_job_cache: 'returners',
    ext_job_cache: 'returners',
    event_return: 'returners',
    external_auth: 'auth',
    master_tops: 'tops',
    cache: 'cache',
    eauth_tokens: 'tokens',
  },
  minion: { return: 'returners', beacons: 'beacons', mine_functions: 'modules', module_executors: 'executors' },
  /** A master, or a minion that has none. */
  server: { ext_pillar: 'pillar', fileserver_backend: 'fileserver' },
};

/** Under these keys an entry names its module or function, and its own key is then only a label. */
const REAL_NAME_KEYS = ['engine_module', 'beacon_module', 'mine_function'];

export function isMasterless(settings: Mapping): boolean {
  return stringOf(valueOf(settings, 'file_client')) === 'local';
}

export function pluginUses(daemon: Daemon, settings: Mapping): PluginUse[] {
  const options = {
    ...NAMING_OPTIONS.either,
    ...NAMING_OPTIONS[daemon],
    ...((daemon === 'master' || isMasterless(settings)) && NAMING_OPTIONS.server),
  };
  const named = Object.entries(options).flatMap(([option, kind]) =>
    (kind === 'beacons' ? beaconsIn : namesIn)(valueOf(settings, option))
      // Before pipes, `yaml_jinja` and its like named two renderers.
      .filter(({ name }) => kind !== 'renderers' || !name.includes('_'))
      .map((each) => ({ ...each, kind, option })),
  );
  const uses = [...named, ...scheduled(daemon, valueOf(settings, 'schedule')), ...sdbDrivers(settings)];
  return uses.filter(({ kind, name }) =>
    (kind === 'modules' || kind === 'runners' ? /^[\w-]+\.\w+$/ : /^[\w-]+$/).test(name),
  );
}

function namesIn(value: Value | undefined): Named[] {
  return itemsOf(value).flatMap((item) => {
    if (item.kind === 'mapping') return [...item.entries.values()].flatMap(namesOfEntry);
    return item.kind === 'string'
      ? item.value.split(/[,|]/).map((name) => ({ name: name.trim(), span: item.span }))
      : [];
  });
}

function namesOfEntry({ name, key, value }: Entry): Named[] {
  const settings = itemsOf(value);
  const real = settings.flatMap((each) => REAL_NAME_KEYS.flatMap((option) => valueOf(each, option) ?? []))[0];
  if (real) return namesIn(real);
  return key.kind === 'string' && value.kind !== 'unknown' ? [{ name, span: key.span }] : [];
}

/** Beacons can be switched off one by one or all at once. To other modules `enabled` is an argument like any other. */
function beaconsIn(beacons: Value | undefined): Named[] {
  if (beacons?.kind !== 'mapping' || isSwitchedOff(beacons)) return [];
  return [...beacons.entries.values()]
    .filter(({ name, value }) => name !== 'enabled' && !itemsOf(value).some(isSwitchedOff))
    .flatMap(namesOfEntry);
}

function isSwitchedOff(settings: Value): boolean {
  const enabled = valueOf(settings, 'enabled');
  return enabled !== undefined && isTruthy(enabled) === false;
}

function scheduled(daemon: Daemon, schedule: Value | undefined): PluginUse[] {
  if (schedule?.kind !== 'mapping' || isSwitchedOff(schedule)) return [];
  const jobs = Array.from(schedule.entries.values(), ({ value }) => value).filter((job) => !isSwitchedOff(job));
  const called: ModuleKind = daemon === 'master' ? 'runners' : 'modules';
  return jobs.flatMap((job) =>
    (['function', 'fun', 'func', 'returner'] as const).flatMap((key) =>
      namesIn(valueOf(job, key)).map((each) => ({
        ...each,
        kind: key === 'returner' ? 'returners' : called,
        option: 'schedule',
      })),
    ),
  );
}

/** Any top-level mapping with a `driver` can serve as a profile, so only the names of Salt's drivers are taken. */
function sdbDrivers(settings: Mapping): PluginUse[] {
  return [...settings.entries.values()].flatMap(({ name: option, value }) =>
    namesIn(valueOf(value, 'driver'))
      .filter(({ name }) => moduleHistory('sdb', name))
      .map((each): PluginUse => ({ ...each, kind: 'sdb', option })),
  );
}
