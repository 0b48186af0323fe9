import type { Block } from '../cloud/blocks.ts';
import type { CloudConfig } from '../cloud/config.ts';
import type { Redefinition } from '../cloud/config-reader.ts';
import { valueOf, type Entry, type Mapping } from '../syntax/yaml/value.ts';
import { derivationOf, type Derivation } from './derivation/eras.ts';
import { ID_SETTINGS, type IdSettingName } from './host.ts';

/** The settings that decide a minion's ID, as one release loads them. */
export interface IdSettings {
  readonly release: Derivation;
  readonly entries: Readonly<Partial<Record<IdSettingName, Entry>>>;
  /** All that the minion is configured with, or all of one `minion` block. */
  readonly all: Mapping;
  /** Settings that one file makes and a later one overrides. */
  readonly overridden: readonly Redefinition[];
  /** The provider, profile or host whose `minion` block this is; absent for a minion's own files. */
  readonly block?: Block;
}

export function idSettingsOf(
  all: Mapping,
  release: Derivation,
  redefinitions: readonly Redefinition[] = [],
): IdSettings {
  const entries: Partial<Record<IdSettingName, Entry>> = {};
  for (const name of ID_SETTINGS) entries[name] = all.entries.get(name);
  return { release, entries, all, overridden: redefinitions.filter(({ later }) => later.name in entries) };
}

/** The `minion` blocks of salt-cloud's files that have a say in the ID. */
export function idSettingsInCloud(config: CloudConfig): IdSettings[] {
  const found: IdSettings[] = [];
  for (const block of config.blocks()) {
    const minion = valueOf(block.settings, 'minion');
    if (minion?.kind === 'mapping' && ID_SETTINGS.some((name) => minion.entries.has(name))) {
      found.push({ ...idSettingsOf(minion, derivationOf(config.target)), block });
    }
  }
  return found;
}
