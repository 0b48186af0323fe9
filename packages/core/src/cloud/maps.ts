import {
  emptyMapping,
  isScalar,
  stringOf,
  valueOf,
  type Entry,
  type Mapping,
  type Scalar,
  type Unknown,
  type Value,
} from '../syntax/yaml/value.ts';
import type { Behaviour } from './behaviour.ts';
import type { Definition } from './definitions.ts';
import { opened } from './merge.ts';
import type { Profile } from './profiles.ts';
import { findProvider } from './provider-extends.ts';
import type { Provider } from './providers.ts';
import type { Lookup, Resolver } from './resolver.ts';
import { isStandIn } from './stand-ins.ts';

export interface CloudMap {
  readonly sections: readonly MapSection[];
  readonly hosts: readonly MapHost[];
  readonly problems: readonly MapProblem[];
  /** It may have hosts that we cannot see or name. */
  readonly open: boolean;
  /** Some of its hosts stand in branches that may not be taken together. */
  readonly guessed: boolean;
  readonly include?: Entry;
}

/** A profile's name, with the hosts under it. */
export interface MapSection {
  readonly entry: Entry;
  readonly lookup: Lookup<Profile>;
  readonly hosts: MapHost[];
}

export interface MapHost extends Definition {
  readonly section: MapSection;
  /** Its name is computed, at least in part. */
  readonly computed: boolean;
  /** What the VM is called: the host's name, unless it has a `name` setting. */
  readonly vmName: Value;
  /** The provider that its own `provider` setting switches to. */
  readonly provider?: Provider;
}

export type MapProblem =
  | { readonly kind: 'no-hosts'; readonly section: Entry }
  | { readonly kind: 'name-not-text'; readonly value: Value }
  | { readonly kind: 'overrides-not-a-mapping'; readonly host: Entry; readonly form: 'list' | 'mapping' }
  | { readonly kind: 'misindented'; readonly host: Entry; readonly strays: readonly Entry[] }
  | {
      readonly kind: 'provider-override';
      readonly host: MapHost;
      readonly entry: Entry;
      readonly candidates: readonly Provider[];
      readonly lookup?: Lookup<Provider>;
    };

export interface MapContext {
  readonly behaviour: Behaviour;
  readonly profiles: Resolver<Profile>;
  readonly providers: Resolver<Provider>;
  isOptionName(name: string): boolean;
}

/** Older spellings, which Salt renames with a warning. */
export const RENAMED_OVERRIDES: ReadonlyMap<string, string> = new Map(
  ['grains', 'master', 'minion', 'volumes', 'requires'].map((name) => [`map_${name}`, name]),
);

export function loadMap(file: Mapping, context: MapContext): CloudMap {
  return new MapReader(context).read(file);
}

/** A host's overrides under the names that Salt gives them. */
export function overridesOf({ own }: MapHost): Mapping {
  const entries = new Map(own.entries);
  for (const [old, name] of RENAMED_OVERRIDES) {
    const entry = entries.get(old);
    if (entry && entries.delete(old)) entries.set(name, { ...entry, name });
  }
  return { ...own, entries };
}

class MapReader {
  private readonly problems: MapProblem[] = [];
  private open = false;

  constructor(private readonly context: MapContext) {}

  read(file: Mapping): CloudMap {
    const sections = [...file.entries.values()]
      .filter(({ name }) => name !== 'include')
      .map((entry) => this.readSection(entry));
    const hosts = sections.flatMap((section) => section.hosts);
    const include = file.entries.get('include');
    const open = this.open || file.open || include !== undefined || hosts.some(({ computed }) => computed);
    return { sections, hosts, problems: this.problems, open, guessed: this.open || file.open, include };
  }

  private readSection(entry: Entry): MapSection {
    const { key, value } = entry;
    const isUnknown = isStandIn(key) || (value.kind === 'unknown' && value.text === '' && value.span === key.span);
    const section: MapSection = {
      entry,
      lookup: isUnknown ? { found: [], absence: 'unknown' } : this.context.profiles.find(entry.name),
      hosts: [],
    };
    if (value.kind === 'null') {
      this.problems.push({ kind: 'no-hosts', section: entry });
    } else if (value.kind === 'list') {
      for (const item of value.items) this.readItem(section, item);
    } else if (value.kind === 'mapping') {
      for (const host of value.entries.values()) this.readHost(section, host, 'mapping');
    } else {
      this.readItem(section, value);
    }
    if (value.kind === 'list' || value.kind === 'mapping') this.open ||= value.open;
    return section;
  }

  private readItem(section: MapSection, item: Value): void {
    if (item.kind === 'string' || item.kind === 'unknown') {
      this.addHost(section, item, emptyMapping(item.span, item.kind === 'unknown' && item.text === ''));
      return;
    }
    if (item.kind !== 'mapping') {
      this.problems.push({ kind: 'name-not-text', value: item });
      this.open = true;
      return;
    }
    const entries = [...item.entries.values()];
    const [first, ...rest] = entries;
    const strays = rest.filter(
      ({ name, value }) => this.context.isOptionName(name) || (value.kind !== 'mapping' && value.kind !== 'null'),
    );
    if (first && strays.length > 0) {
      this.problems.push({ kind: 'misindented', host: first, strays });
      this.addHost(
        section,
        first.key,
        first.value.kind === 'mapping' ? opened(first.value) : emptyMapping(first.key.span, true),
      );
    } else {
      for (const host of entries) this.readHost(section, host, 'list');
    }
  }

  private readHost(section: MapSection, host: Entry, form: 'list' | 'mapping'): void {
    const { key, value } = host;
    if (isScalar(key) && key.kind !== 'string' && !valueOf(value, 'name')) {
      this.problems.push({ kind: 'name-not-text', value: key });
    }
    const meansNone =
      form === 'list' &&
      (value.kind === 'null' || (value.kind === 'boolean' && this.context.behaviour.mapAllowsBooleanOverrides));
    if (!meansNone && value.kind !== 'mapping' && value.kind !== 'unknown') {
      this.problems.push({ kind: 'overrides-not-a-mapping', host, form });
    }
    this.addHost(section, key, value.kind === 'mapping' ? value : emptyMapping(value.span, !meansNone));
  }

  private addHost(section: MapSection, name: Scalar | Unknown, own: Mapping): void {
    const entry = own.entries.get('provider');
    const [alias, driver, ...surplus] = stringOf(entry?.value)?.split(':') ?? [];
    const lookup =
      alias === undefined || !entry || isStandIn(entry.value) ? undefined : this.context.providers.find(alias);
    const candidates = lookup?.found ?? [];
    const provider = findProvider(candidates, driver);
    const vmName = valueOf(own, 'name') ?? name;
    const host = { name: name.text, nameSpan: name.span, vmName, own, section, computed: isStandIn(name), provider };
    section.hosts.push(host);
    if (!entry || isStandIn(entry.value)) return;
    if (driver === undefined || surplus.length > 0) {
      this.problems.push({ kind: 'provider-override', host, entry, candidates });
    } else if (!provider) this.problems.push({ kind: 'provider-override', host, entry, candidates, lookup });
  }
}
