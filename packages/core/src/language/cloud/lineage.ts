import type { CloudConfig } from '../../cloud/config.ts';
import { findProvider } from '../../cloud/provider-extends.ts';
import { driverHistory } from '../../knowledge/drivers.ts';
import { keyNamed, keysAbove, keysOf, nodeAt, nodesUnder, scalarsOf, textUnder, type Node } from '../syntax/nodes.ts';
import { outlineOf } from '../syntax/outline.ts';
import type { CloudFile, SettingPlace } from './files.ts';
import type { Role } from './mentions.ts';
import { lookUp } from './names.ts';

/** What a block of settings builds on. It is read from outlines, since a file that is being edited seldom loads. */
export interface Lineage {
  readonly driver?: string;
  /** The options that the block has or inherits. */
  readonly options: ReadonlySet<string>;
}

export function lineageOf({ config }: CloudFile, { level, owner, body }: SettingPlace): Lineage {
  const named = (role: Role, name: string | undefined): Node[] =>
    withParents(config, role, bodyNamed(config, role, name));
  const first = (bodies: readonly Node[], key: string): string | undefined =>
    bodies.map((each) => textUnder(each, key)).find((text) => text !== undefined);

  const section = level === 'host' && owner ? keysAbove(owner)[0]?.word.text : undefined;
  const profiles =
    level === 'profile'
      ? withParents(config, 'profile', body)
      : level === 'host'
        ? [body, ...named('profile', section)]
        : [];
  const providerName = level === 'provider' ? owner?.word.text : first(profiles, 'provider');
  const providers = level === 'provider' ? withParents(config, 'provider', body) : named('provider', providerName);

  // Where Jinja writes a name, the model may have worked it out.
  const [alias = '', wanted] = providerName?.split(':') ?? [];
  const drivers = [
    first(providers, 'driver'),
    first(providers, 'provider'),
    findProvider(config.providerResolver().find(alias).found, wanted)?.driver?.name,
    level === 'provider'
      ? first(providers, 'extends')?.split(':')[1]
      : config.profileResolver().find(section ?? owner?.word.text ?? '').found[0]?.provider?.driver?.name,
  ];
  return {
    driver:
      level === 'global'
        ? undefined
        : (drivers.find((name) => name !== undefined && driverHistory(name)) ??
          (providers.length === 0 ? onlyDriverOf(config) : undefined)),
    options: new Set([...profiles, ...providers].flatMap(keysOf).map(({ word }) => word.text)),
  };
}

/** Where every provider has one driver, a profile that names none yet will have it too. */
function onlyDriverOf(config: CloudConfig): string | undefined {
  const drivers = new Set(config.providers().all.map(({ driver }) => driver?.facts?.name));
  return drivers.size === 1 ? [...drivers][0] : undefined;
}

/** The block, then those that it merges or extends. */
function withParents(config: CloudConfig, role: Role, start: Node | undefined): Node[] {
  const bodies = new Set(start && [start]);
  for (const body of bodies) {
    for (const merged of mergedInto(body)) bodies.add(merged);
    const parent = bodyNamed(config, role, textUnder(body, 'extends'));
    if (parent) bodies.add(parent);
  }
  return [...bodies];
}

function mergedInto(body: Node): Node[] {
  const anchors = scalarsOf(keyNamed(body, '<<')).map(({ word }) => word.text.slice(1));
  const root = (keysAbove(body)[0] ?? body).parent;
  if (!root || anchors.length === 0) return [];
  return [...nodesUnder(root)].filter(({ anchor }) => anchor !== undefined && anchors.includes(anchor));
}

function bodyNamed(config: CloudConfig, role: Role, written: string | undefined): Node | undefined {
  if (written === undefined) return undefined;
  const [name = '', driver] = role === 'provider' ? written.split(':') : [written];
  const span = lookUp(config, role, name).found[0]?.nameSpan;
  const key = span && nodeAt(outlineOf(span.file), span.start);
  const items = key?.children.filter(({ kind }) => kind === 'item') ?? [];
  return items.find((item) => textUnder(item, 'driver') === driver) ?? items[0] ?? key;
}
