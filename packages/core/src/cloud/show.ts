import { isSecretName, secretsWithin } from '../source/secrets.ts';
import type { Span } from '../source/source-file.ts';
import { findLeaves, type Entry, type Mapping, type Value } from '../syntax/yaml/value.ts';
import { readable } from '../wording/phrases.ts';
import type { CloudConfig } from './config.ts';
import type { Definition } from './definitions.ts';
import type { Machine } from './machines.ts';
import type { Profile } from './profiles.ts';
import { missingProviderKeys, type Provider } from './providers.ts';
import { isSdbReference } from './stand-ins.ts';

/** One effective value. Mappings are taken apart, since their keys may come from different places. */
export interface EffectiveSetting {
  readonly path: readonly string[];
  readonly value: Value;
  readonly secret: boolean;
  readonly span: Span;
  /** Such as `provider aws`; `global` for the cloud file. */
  readonly origin: string;
}

/** Of a VM or, without a profile, of a provider alone. */
export function effectiveSettings(
  machine: Pick<Machine, 'settings'> & Partial<Machine>,
  config: CloudConfig,
): EffectiveSetting[] {
  const providers = [...lineage(machine.provider), ...config.providers().all];
  const origins = new Map<Entry['key'], string>();
  // Later ones win, so a key that came through an anchor belongs to the most specific definition that uses it.
  for (const provider of providers.reverse()) noteOrigin(origins, provider.own, label('provider', provider));
  for (const profile of lineage(machine.profile).reverse()) noteOrigin(origins, profile.own, label('profile', profile));
  if (machine.host) noteOrigin(origins, machine.host.own, 'map');

  const flatten = (mapping: Mapping, above: readonly Entry[]): EffectiveSetting[] =>
    [...mapping.entries.values()].flatMap((entry) => {
      const { key, value } = entry;
      const entries = [...above, entry];
      const path = entries.map(({ name }) => readable(name));
      if (value.kind === 'mapping' && value.entries.size > 0) return flatten(value, entries);
      return { path, value, secret: holdsSecret(value, entries), span: key.span, origin: origins.get(key) ?? 'global' };
    });
  return flatten(machine.settings, []).sort((a, b) => a.path.join('.').localeCompare(b.path.join('.'), 'en'));
}

/** Whether Salt would find the profile and its provider at all. */
export function isLoadable({ profile, provider }: Machine): boolean {
  if (profile.dropped || (profile.problem && profile.problem.kind !== 'unknown-provider')) return false;
  if (!provider) return true;
  const status = provider.driver?.status;
  return (
    status !== 'unavailable' &&
    status !== 'unknown' &&
    provider.problems.length === 0 &&
    missingProviderKeys(provider).length === 0
  );
}

function lineage<Item extends Profile | Provider>(start: Item | undefined): Item[] {
  const line = new Set<Item>();
  for (let item = start; item && !line.has(item); item = item.parent as Item | undefined) line.add(item);
  return [...line];
}

function label(noun: string, { name }: Definition): string {
  return `${noun} ${readable(name)}`;
}

function noteOrigin(origins: Map<Entry['key'], string>, mapping: Mapping, origin: string): void {
  for (const { key, value } of mapping.entries.values()) {
    origins.set(key, origin);
    if (value.kind === 'mapping') noteOrigin(origins, value, origin);
  }
}

function holdsSecret(value: Value, above: readonly Entry[]): boolean {
  const isSecret = (leaf: Value, path: readonly Entry[]): boolean =>
    secretsWithin(leaf.span).length > 0 || path.some(isComputedSecretName) || above.some(isComputedSecretName);
  return (
    findLeaves(value, (leaf, path) => !isSdbReference(leaf) && leaf.kind !== 'boolean' && isSecret(leaf, path)).length >
    0
  );
}

/** Where Jinja writes the key, as in `{{ name }}: {{ value }}`, the text does not show that the value is a secret. */
function isComputedSecretName({ name, key: { span } }: Entry): boolean {
  return isSecretName(name) && !span.file.text.slice(span.start, span.end).includes(name);
}
