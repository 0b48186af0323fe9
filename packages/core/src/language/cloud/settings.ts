import type { CloudConfig } from '../../cloud/config.ts';
import type { Machine } from '../../cloud/machines.ts';
import type { Provider } from '../../cloud/providers.ts';
import { effectiveSettings, isLoadable, type EffectiveSetting } from '../../cloud/show.ts';
import { valueText } from '../../cloud/value-text.ts';
import { groupBy } from '../../collections.ts';
import { HIDDEN } from '../../source/secrets.ts';
import { readable } from '../../wording/phrases.ts';
import { listing, paragraph, type Documentation } from '../documentation.ts';
import type { Scene } from '../scene.ts';

const MAX_VALUE_LENGTH = 100;
/** From the most specific origin to the least. */
const PRECEDENCE = ['map', 'profile', 'provider', 'global'];

export function machineDocumentation(scene: Scene, machine: Machine, config: CloudConfig): Documentation {
  const { name, host, provider, settings } = machine;
  return [
    ...paragraph(host ? 'VM ' : 'Profile ', { code: readable(name) }, asSeen(provider, config)),
    ...(isLoadable(machine)
      ? []
      : paragraph('Salt cannot load it as it stands. These are the settings that were meant.')),
    ...byOrigin(scene, effectiveSettings(machine, config), `profile ${readable(machine.profile.name)}`),
    ...(settings.open ? paragraph('It may have further settings, which cannot be seen from here.') : []),
  ];
}

export function providerDocumentation(scene: Scene, provider: Provider, config: CloudConfig): Documentation {
  const name = readable(provider.name);
  return [
    ...paragraph('Provider ', { code: name }, asSeen(provider, config)),
    ...byOrigin(scene, effectiveSettings({ provider, settings: provider.settings }, config), `provider ${name}`),
    ...(provider.settings.open ? paragraph('It may have further settings, which cannot be seen from here.') : []),
  ];
}

function asSeen(provider: Provider | undefined, { target }: CloudConfig): string {
  const driver = provider?.driver?.facts?.name;
  return `${driver === undefined ? '' : ` (${driver})`}, as Salt ${target.label} sees it`;
}

function byOrigin(scene: Scene, settings: readonly EffectiveSetting[], own: string): Documentation {
  const rankOf = ({ origin }: EffectiveSetting): number =>
    PRECEDENCE.findIndex((kind) => origin.startsWith(kind)) - (origin === own ? 0.5 : 0);
  const sorted = [...settings].sort((a, b) => rankOf(a) - rankOf(b) || a.span.start - b.span.start);
  const groups = groupBy(sorted, ({ origin, span }) => `${origin}\n${span.file.path}`);
  return [...groups.values()].flatMap((group) => {
    const [{ origin, span }] = group;
    const [, noun = '', name] = /^(\w+)(?: ([^]*))?$/.exec(origin) ?? [];
    const source =
      name === undefined ? [noun === 'map' ? 'the map' : 'the global settings'] : [`${noun} `, { code: name }];
    const lines = group.map(
      ({ path, value, secret }) => `${path.join('.')}: ${secret ? HIDDEN : shortened(valueText(value))}`,
    );
    return [...paragraph('From ', ...source, ', ', scene.linkTo(span)), ...listing('yaml', lines.join('\n'))];
  });
}

function shortened(text: string): string {
  return text.length > MAX_VALUE_LENGTH
    ? `${text.slice(0, MAX_VALUE_LENGTH).replace(/[\uD800-\uDBFF]$/, '')}...`
    : text;
}
